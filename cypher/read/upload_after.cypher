MATCH (video:Video) WHERE video.published_at >= $start
RETURN video.published_at ORDER BY video.published_at LIMIT 1
