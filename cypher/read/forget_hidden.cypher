MATCH (video:ForgottenVideo)
RETURN elementId(video) AS node, video.mined AS mined, video.topic AS topic
