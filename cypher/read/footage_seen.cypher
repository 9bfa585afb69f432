MATCH (video:Video)
WHERE video.reel IS NOT NULL AND video.keyframes > 0
RETURN collect(video.id)
