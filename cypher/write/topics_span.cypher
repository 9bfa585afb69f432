UNWIND $id AS id
MATCH (topic:Topic {id: id})-[:HAS_EVENT]->(event:Event)
USING INDEX SEEK topic:Topic(id)
WITH topic, min(event.start) AS first, max(event.end) AS last
SET topic.start = first, topic.end = last
