MATCH (:Topic {id: $id})-[:HAS_EVENT]->(:Event)<-[member:IN_EVENT {primary: true}]-(video:Video)
WITH video.id AS id ORDER BY coalesce(video.views, -1) DESC, member.score DESC, id
WITH collect(id) AS ids
RETURN ids[$offset..$offset + $limit] AS ids, size(ids) AS total
