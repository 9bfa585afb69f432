// Why are two events linked?
// Between the quotes, put the earlier event's id. Left empty: the most salient topic's best step.
WITH '' AS wanted
CALL (wanted) {
  MATCH (earlier:Event {id: wanted})-[link:SIMILAR_TO]->(later:Event)
  RETURN earlier, link, later
  UNION
  MATCH (topic:Topic) WHERE wanted = ''
  WITH topic ORDER BY topic.saliency DESC, topic.id LIMIT 5
  MATCH (topic)-[:HAS_EVENT]->(earlier:Event)-[link:SIMILAR_TO]->(later:Event)
  WHERE EXISTS { (earlier)-[:NEXT]->(later) }
  RETURN earlier, link, later ORDER BY topic.saliency DESC, link.weight DESC LIMIT 1
}
WITH earlier, link, later ORDER BY link.weight DESC, later.id LIMIT 3
RETURN earlier.name AS earlier, later.name AS later, link.terms AS `shared terms`,
       round(link.text, 2) AS text, round(link['visual'], 2) AS footage,
       [path = (earlier)-[:SIMILAR_TO]->(later) | path] AS link,
       [path = (earlier)-[:HAS_TAG|HAS_KEYFRAME]->()<-[:HAS_TAG|HAS_KEYFRAME]-(later) | path][..12]
         AS shared
