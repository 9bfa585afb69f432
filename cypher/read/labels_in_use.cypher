// Some of wvt's labels that have nodes.
MATCH (node:Video|ForgottenVideo|Tag|Source|Slot|Event|DraftEvent|StaleEvent|FormerEvent|Topic|FormerTopic|HiddenTopic|HiddenEvent|HiddenAlert|Original|NDKCluster|Alert|Brief|Story|StoryEvent|Correction)
WITH node LIMIT 100
UNWIND labels(node) AS label
RETURN collect(DISTINCT label)
