UNWIND range(0, $count - 1) AS i
MATCH (one:Tag {name: $source[i]})
USING INDEX SEEK one:Tag(name)
MATCH (other:Tag {name: $target[i]})
USING INDEX SEEK other:Tag(name)
CREATE (one)-[:CO_OCCURS {jaccard: $jaccard[i]}]->(other)
