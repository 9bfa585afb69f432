MATCH (topic:Topic {id: $id})
RETURN topic.name AS name, COLLECT {
  MATCH (topic)-[:HAS_EVENT]->(:Event)<-[:IN_EVENT {primary: true}]-(video:Video)
  RETURN video.id
} AS videos
