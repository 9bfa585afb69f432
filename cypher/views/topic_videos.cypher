MATCH placed = (:Topic {id: $id})-[:HAS_EVENT]->(:Event)<-[:IN_EVENT {primary: true}]-(video:Video)
RETURN placed
ORDER BY coalesce(video.views, -1) DESC, video.id
SKIP $offset LIMIT $limit
