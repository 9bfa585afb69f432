MATCH (one:Tag)-[link:CO_OCCURS]->(other:Tag)
RETURN one.name AS source, other.name AS target, link.jaccard AS jaccard, elementId(link) AS link
