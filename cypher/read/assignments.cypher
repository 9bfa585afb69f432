MATCH (video:Video)
OPTIONAL MATCH (video)-[:IN_EVENT {primary: true}]->(event:Event)
OPTIONAL MATCH (event)<-[:HAS_EVENT]-(topic:Topic)
RETURN video.id AS id, event.id AS event_id, topic.id AS topic_id, topic.name AS topic
