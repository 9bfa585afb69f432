UNWIND $source AS node
MATCH (event) WHERE elementId(event) = node
MATCH (event)-[step:NEXT]->()
DELETE step
