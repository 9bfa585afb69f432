UNWIND $node AS node
MATCH (video:ForgottenVideo) WHERE elementId(video) = node
DETACH DELETE video
