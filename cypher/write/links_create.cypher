UNWIND range(0, $count - 1) AS i
MATCH (source) WHERE elementId(source) = $source[i]
MATCH (target) WHERE elementId(target) = $target[i]
CREATE (source)-[link:SIMILAR_TO {weight: $weight[i]}]->(target)
RETURN collect(elementId(link))
