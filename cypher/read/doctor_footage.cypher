// The files of the workspace that the graph names.
RETURN COLLECT { MATCH (video:Video) WHERE video.reel IS NOT NULL RETURN video.reel } AS reels,
       COLLECT { MATCH (cluster:NDKCluster) RETURN cluster.picture } AS pictures
