MATCH (video:Video) WHERE video.published_at < $end
RETURN video.published_at ORDER BY video.published_at DESC LIMIT 1
