UNWIND range(0, $count - 1) AS i
MATCH (source) WHERE elementId(source) = $source[i]
MATCH (target) WHERE elementId(target) = $target[i]
CREATE (source)-[:SIMILAR_TO {
  weight: $weight[i], text: $text[i], visual: $visual[i], densified: $densified[i], terms: $terms[i]
}]->(target)
