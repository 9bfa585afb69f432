// The values of $properties for each node of a label. Times go as seconds since 1970.
MATCH (node:$($label))
WITH node ORDER BY node[$key]
RETURN node[$key], [value IN [name IN $properties | node[name]] | CASE
  WHEN value IS :: ZONED DATETIME THEN value.epochSeconds
  WHEN value IS :: LIST<ZONED DATETIME> THEN [time IN value | time.epochSeconds]
  WHEN value IS :: LIST<DATE> THEN [day IN value | toString(day)]
  ELSE value
END]
