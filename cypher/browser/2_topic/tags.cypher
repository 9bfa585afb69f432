// How did its tags change?
// The six most popular events of its path, each with its weightiest tags.
// Between the quotes, put a topic's id or part of its name. Left empty: the most salient topic.
WITH '' AS wanted
MATCH (topic:Topic)
WHERE topic.id = wanted OR toLower(topic.name) CONTAINS toLower(wanted)
WITH topic ORDER BY topic.saliency DESC, topic.id LIMIT 1
MATCH (topic)-[:HAS_EVENT {on_path: true}]->(event:Event)
WITH event ORDER BY event.popularity DESC, event.id LIMIT 6
WITH collect(event) AS drawn
UNWIND drawn AS event
CALL (event) {
  MATCH path = (event)-[has:HAS_TAG]->(tag:Tag)
  RETURN tag, path ORDER BY has.weight DESC, tag.name LIMIT 4
}
RETURN date(event.slot_start) AS slot, tag.name AS tag, path,
       [step = (event)-[:NEXT]->(later) WHERE later IN drawn | step] AS step
ORDER BY slot
