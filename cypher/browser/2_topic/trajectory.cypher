// How did a topic unfold?
// Its trajectory: thick arrows are the most salient path, and the other events its branches.
// Between the quotes, put a topic's id or part of its name. Left empty: the most salient topic.
WITH '' AS wanted
MATCH (topic:Topic)
WHERE topic.id = wanted OR toLower(topic.name) CONTAINS toLower(wanted)
WITH topic ORDER BY topic.saliency DESC, topic.id LIMIT 1
MATCH member = (topic)-[has:HAS_EVENT]->(event:Event)
WITH member, has, event ORDER BY has.on_path DESC, event.popularity DESC, event.id LIMIT 40
WITH collect(event) AS drawn, collect({event: event, member: member, on_path: has.on_path}) AS rows
UNWIND rows AS row
WITH row, drawn, row.event AS event
// An event of the path hangs on the one before it, the first on the topic, a branch on its likest.
RETURN date(event.slot_start) AS slot, event.name AS event, event.size AS videos, CASE
  WHEN row.on_path THEN coalesce([step = (:Event)-[:NEXT]->(event) | step][0], row.member)
  ELSE coalesce(COLLECT {
    MATCH branch = (event)-[link:SIMILAR_TO]-(other:Event) WHERE other IN drawn
    RETURN branch ORDER BY EXISTS { (other)-[:NEXT]-() } DESC, link.weight DESC LIMIT 1
  }[0], row.member)
END AS path
ORDER BY slot, videos DESC
