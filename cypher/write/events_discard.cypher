UNWIND $node AS node
MATCH (event) WHERE elementId(event) = node
DETACH DELETE event
