UNWIND $ids AS id
MATCH (:Event {id: id})-[has:HAS_KEYFRAME]->(cluster:NDKCluster)
MATCH (first:Video {id: cluster.first_video})
WHERE first.reel IS NOT NULL
WITH id, cluster, first ORDER BY has.videos DESC, cluster.size DESC, cluster.id
RETURN id, collect(cluster {.second, .size, cluster: cluster.id, video: first.id, reel: first.reel})
