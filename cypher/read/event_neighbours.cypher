MATCH (:Event {id: $id})-[link:SIMILAR_TO]-(other:Event)
OPTIONAL MATCH (topic:Topic)-[:HAS_EVENT]->(other)
WITH link, other, topic, startNode(link) AS source, endNode(link) AS target
WITH *, EXISTS { (source)-[:NEXT]->(target) } AS on_path
ORDER BY on_path DESC, link.weight DESC, other.id
RETURN topic {.id, .name} AS topic, other {
  .*, slot_start: other.slot_start.epochSeconds,
  start: other.start.epochSeconds, end: other.end.epochSeconds
} AS event, link {
  .*, source: source.id, target: target.id, visual: link.visual, text: link.text, on_path: on_path
} AS link
