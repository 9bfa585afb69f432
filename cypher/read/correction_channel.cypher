MATCH (video:Video) WHERE toLower(video.channel) = toLower($channel)
RETURN video.channel LIMIT 1
