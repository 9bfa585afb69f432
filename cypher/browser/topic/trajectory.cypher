// How did a topic unfold?
// Its trajectory: thick arrows are the most salient path, and the other events its branches.
// Between the quotes, put a topic's id or part of its name. Left empty: the most salient topic.
WITH '' AS wanted
MATCH (topic:Topic)
WHERE topic.id = wanted OR toLower(topic.name) CONTAINS toLower(wanted)
WITH topic ORDER BY topic.saliency DESC, topic.id LIMIT 1
MATCH (topic)-[has:HAS_EVENT]->(event:Event)
WITH topic, has, event ORDER BY has.on_path DESC, event.popularity DESC, event.id LIMIT 60
OPTIONAL MATCH step = (event)-[:NEXT]->(:Event)
RETURN date(event.slot_start) AS slot, event, has.on_path AS on_path, coalesce(step, COLLECT {
  MATCH path = (event)-[link:SIMILAR_TO]-(other:Event)
  WHERE EXISTS { (other)<-[:HAS_EVENT]-(topic) }
  RETURN path ORDER BY link.weight DESC LIMIT 1
}[0]) AS link
ORDER BY slot, on_path DESC
