// Some nodes have no name, so Neo4j Browser shows them blank.
// Run `wvt discover`. For a video, `wvt forget` it and ingest its file again.
MATCH (node:Video|Tag|Event|Topic|FormerTopic|NDKCluster|Alert|Story|StoryEvent|Slot|Source)
WHERE coalesce(node.name, '') = ''
RETURN labels(node)[0] + ' ' + coalesce(node.id, elementId(node))
