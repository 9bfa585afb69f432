// Which tags go together?
// Between the quotes, put a tag. Left empty: the weightiest tags of the most salient topic.
WITH '' AS wanted
CALL (wanted) {
  MATCH (tag:Tag {name: toLower(wanted)})
  RETURN tag
  UNION
  MATCH (topic:Topic) WHERE wanted = ''
  WITH topic ORDER BY topic.saliency DESC, topic.id LIMIT 1
  MATCH (topic)-[:HAS_EVENT]->(:Event)-[has:HAS_TAG]->(tag:Tag)
  WITH tag, sum(has.weight) AS weight ORDER BY weight DESC, tag.name LIMIT 8
  RETURN tag
}
MATCH path = (tag)-[together:CO_OCCURS]-(other:Tag)
RETURN tag.name AS tag, other.name AS other, round(together.jaccard, 2) AS jaccard, path
ORDER BY jaccard DESC, tag, other LIMIT 40
