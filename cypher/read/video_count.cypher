MATCH (video:Video)
RETURN count(video)
