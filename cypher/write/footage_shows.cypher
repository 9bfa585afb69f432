UNWIND range(0, $count - 1) AS i
MATCH (video:Video {id: $video[i]}) USING INDEX SEEK video:Video(id)
MATCH (cluster:NDKCluster {id: $cluster[i]})
CREATE (video)-[:SHOWS {seconds: $seconds[i]}]->(cluster)
