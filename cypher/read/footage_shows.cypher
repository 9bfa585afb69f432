MATCH (video:Video)-[:SHOWS]->(cluster:NDKCluster)
RETURN video.id AS video, cluster.id AS cluster
