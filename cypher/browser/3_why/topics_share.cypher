// What do two topics share?
// Between the quotes, put ids or parts of names. Left empty: the most salient topic that shares
// any tag, and the topic that shares most with it.
WITH '' AS wanted, '' AS wanted_too
MATCH (topic:Topic)
WHERE topic.id = wanted OR toLower(topic.name) CONTAINS toLower(wanted)
WITH topic, wanted_too ORDER BY topic.saliency DESC, topic.id LIMIT 5
// The topic's weightiest tags, each with the event that carries it most.
CALL (topic) {
  MATCH path = (topic)-[:HAS_EVENT]->(:Event)-[has:HAS_TAG]->(tag:Tag)
  WITH tag, path, has ORDER BY has.weight DESC
  RETURN tag, collect(path)[0] AS here, sum(has.weight) AS weight
  ORDER BY weight DESC, tag.name LIMIT 30
}
MATCH path = (other:Topic)-[:HAS_EVENT]->(:Event)-[:HAS_TAG]->(tag)
WHERE other <> topic AND (other.id = wanted_too OR toLower(other.name) CONTAINS toLower(wanted_too))
WITH topic, other, tag, here, weight, collect(path)[0] AS there ORDER BY weight DESC, tag.name
WITH topic, other, collect({tag: tag.name, paths: [here, there]}) AS shared
ORDER BY topic.saliency DESC, size(shared) DESC, other.saliency DESC LIMIT 1
UNWIND shared[..10] AS each
RETURN topic.name AS topic, other.name AS other, each.tag AS tag, each.paths AS paths
