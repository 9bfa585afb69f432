UNWIND $node AS node
MATCH (video) WHERE elementId(video) = node
MATCH (video)-[tagged:TAGGED]->(tag:Tag)
DELETE tagged
RETURN collect(DISTINCT tag.name)
