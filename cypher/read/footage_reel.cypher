MATCH (video:Video {id: $id})
RETURN video.reel AS reel
