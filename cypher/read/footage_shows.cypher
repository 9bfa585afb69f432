MATCH (video:Video)-[shows:SHOWS]->(cluster:NDKCluster)
RETURN video.id AS video, cluster.id AS cluster, shows.seconds AS seconds
