// Tags go last: by then no relationship is left to make one of them too large for a batch.
CALL () {
  MATCH (node:Video) RETURN node
  UNION ALL
  MATCH (node:DraftEvent|StaleEvent|FormerEvent|FormerTopic|Source|Slot|NDKCluster|Alert|Story|StoryEvent|Correction)
  RETURN node
  UNION ALL
  MATCH (node:Tag) RETURN node
}
WITH node LIMIT $limit
DETACH DELETE node
RETURN count(*)
