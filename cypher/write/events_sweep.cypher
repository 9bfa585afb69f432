// Deletes up to $limit draft or replaced events. One that someone else has tied something to stays,
// as a FormerEvent.
MATCH (event:DraftEvent|StaleEvent)
WITH event LIMIT $limit
WITH event, EXISTS {
  (event)-[:!IN_EVENT&!HAS_TAG&!SIMILAR_TO&!NEXT&!HAS_EVENT&!HAS_KEYFRAME]-()
} AS wanted
CALL (event, wanted) {
  WITH event WHERE wanted
  REMOVE event:DraftEvent:StaleEvent
  SET event:FormerEvent
  WITH event
  MATCH (event)-[ours:IN_EVENT|HAS_TAG|SIMILAR_TO|NEXT|HAS_EVENT|HAS_KEYFRAME]-()
  DELETE ours
}
CALL (event, wanted) {
  WITH event WHERE NOT wanted
  DETACH DELETE event
}
RETURN count(*)
