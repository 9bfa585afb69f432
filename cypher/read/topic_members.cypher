MATCH (topic:Topic)-[:HAS_EVENT]->(:Event)<-[:IN_EVENT {primary: true}]-(video:Video)
RETURN video.id AS id, topic.id AS topic_id
