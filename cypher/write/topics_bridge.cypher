// Joins the part of each topic's path that has left the window to the part within it.
UNWIND $id AS id
MATCH (topic:Topic {id: id})
USING INDEX SEEK topic:Topic(id)
WITH COLLECT {
  MATCH (topic)-[:HAS_EVENT {on_path: true}]->(event:Event) RETURN event ORDER BY event.slot
} AS path
WITH [event IN path WHERE event.slot < $first_slot][-1] AS last,
     [event IN path WHERE event.slot >= $first_slot][0] AS first
WHERE last IS NOT NULL
CALL (last, first) {
  MATCH (last)-[step:NEXT]->(other) WHERE first IS NULL OR other <> first
  DELETE step
}
WITH last, first WHERE first IS NOT NULL
MERGE (last)-[step:NEXT]->(first)
SET step.weight = coalesce([(last)-[link:SIMILAR_TO]->(first) | link.weight][0], 0.0)
