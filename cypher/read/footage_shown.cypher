UNWIND $id AS wanted
MATCH (video:Video {id: wanted})
USING INDEX video:Video(id)
WHERE video.keyframes > 0
RETURN video.id AS id, [(video)-[:SHOWS]->(cluster:NDKCluster) | cluster.id] AS cluster
