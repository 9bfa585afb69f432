UNWIND $ids AS id
MATCH (event:Event {id: id})-[has:HAS_KEYFRAME]->(cluster:NDKCluster)
USING INDEX SEEK event:Event(id)
WITH id, cluster ORDER BY has.videos DESC, cluster.size DESC, cluster.id
RETURN id, collect(cluster {.id, .first_video, .second, .size})
