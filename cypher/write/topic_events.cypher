UNWIND range(0, $count - 1) AS i
MATCH (event) WHERE elementId(event) = $event[i]
MATCH (topic:Topic {id: $topic_id[i]})
USING INDEX SEEK topic:Topic(id)
CREATE (topic)-[:HAS_EVENT {on_path: $on_path[i]}]->(event)
