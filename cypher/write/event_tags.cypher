UNWIND range(0, $count - 1) AS i
MATCH (event) WHERE elementId(event) = $event[i]
MATCH (tag:Tag {name: $tag[i]})
USING INDEX SEEK tag:Tag(name)
CREATE (event)-[:HAS_TAG {weight: $weight[i]}]->(tag)
