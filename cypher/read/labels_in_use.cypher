// Some of wvt's labels that have nodes.
MATCH (node:Video|Tag|Source|Slot|Event|DraftEvent|StaleEvent|FormerEvent|Topic|FormerTopic|NDKCluster|Alert|Story|StoryEvent|Correction)
WITH node LIMIT 100
UNWIND labels(node) AS label
RETURN collect(DISTINCT label)
