UNWIND range(0, $count - 1) AS i
MATCH (source) WHERE elementId(source) = $source[i]
MATCH (source)-[link:SIMILAR_TO]->(target) WHERE elementId(target) = $target[i]
DELETE link
