UNWIND range(0, $count - 1) AS i
MATCH (one:NDKCluster {id: $source[i]})
USING INDEX SEEK one:NDKCluster(id)
MATCH (other:NDKCluster {id: $target[i]})
USING INDEX SEEK other:NDKCluster(id)
CREATE (one)-[:CO_OCCURS {jaccard: $jaccard[i]}]->(other)
