// A topic's anchors are the videos that mining gave it. Those that other corrections brought are
// left out, so that undoing one of those leaves nothing of it behind.
CALL () {
  MATCH (correction:Correction)
  RETURN coalesce(max(toInteger(substring(correction.id, 1))), 0) AS last
}
CALL () { MATCH (slot:Slot) RETURN max(slot.end) AS as_of, sum(slot.videos) AS mined }
UNWIND range(0, size($corrections) - 1) AS i
WITH *, $corrections[i] AS fields
WITH *, [id IN [fields.topic_id, fields.other_id] | CASE WHEN id IS NOT NULL THEN COLLECT {
  MATCH (topic:Topic {id: id})-[has:HAS_EVENT]->(:Event|HiddenEvent)
    <-[:IN_EVENT|SET_ASIDE {primary: true}]-(video:Video)
  USING INDEX SEEK topic:Topic(id)
  WHERE has.corrected IS NULL
  RETURN video.id ORDER BY video.id
} END] AS anchors
CREATE (correction:Correction {
  id: 'c' + (last + i + 1), state: 'waiting', made_at: datetime.statement(),
  as_of: as_of, mined: mined, anchors: anchors[0], other_anchors: anchors[1]
})
SET correction += fields
RETURN collect(correction.id)
