// Tags go last: by then no relationship is left to make one of them too large for a batch.
CALL () {
  MATCH (node:Video|ForgottenVideo) RETURN node
  UNION ALL
  MATCH (node:DraftEvent|StaleEvent|FormerEvent|FormerTopic|HiddenTopic|HiddenEvent|HiddenAlert|Original|Source|Slot|NDKCluster|Alert|Brief|Story|StoryEvent|Correction)
  RETURN node
  UNION ALL
  MATCH (node:Tag) RETURN node
}
WITH node LIMIT $limit
DETACH DELETE node
RETURN count(*)
