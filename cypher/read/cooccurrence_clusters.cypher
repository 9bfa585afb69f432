MATCH (one:NDKCluster)-[link:CO_OCCURS]->(other:NDKCluster)
RETURN one.id AS source, other.id AS target, link.jaccard AS jaccard, elementId(link) AS link
