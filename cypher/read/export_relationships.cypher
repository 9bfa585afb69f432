// For each node of $label, its relationships of $type to nodes of $other_label.
MATCH (node:$($label))
WITH node ORDER BY node[$key]
RETURN node[$key], COLLECT {
  MATCH (node)-[link:$($type)]->(other)
  WHERE $other_label IN labels(other)
  RETURN [other[$other_key]] + [value IN [name IN $properties | link[name]] |
    CASE WHEN value IS :: ZONED DATETIME THEN value.epochSeconds ELSE value END]
  ORDER BY other[$other_key]
}
