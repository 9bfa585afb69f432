UNWIND $node AS node
MATCH (event) WHERE elementId(event) = node
REMOVE event.component
