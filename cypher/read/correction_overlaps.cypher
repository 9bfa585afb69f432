// The mined topics that now hold each correction's anchors. `older` counts a topic's videos in the
// slots that there were when the correction was made, and `arrived` what those slots gained since.
WITH COLLECT { MATCH (slot:Slot) RETURN slot {.start, .videos} } AS slots
MATCH (correction:Correction) WHERE correction.anchors IS NOT NULL
WITH correction, reduce(
  total = -correction.mined, slot IN [slot IN slots WHERE slot.start < correction.as_of] |
  total + slot.videos
) AS arrived
UNWIND [
  {side: 'topic', id: correction.topic_id, anchors: correction.anchors},
  {side: 'other', id: correction.other_id, anchors: correction.other_anchors}
] AS anchored
CALL (anchored) {
  UNWIND anchored.anchors AS id
  MATCH (video:Video {id: id})-[:IN_EVENT {primary: true}]->(event:Event)
  USING INDEX SEEK video:Video(id)
  WITH event, count(*) AS videos
  MATCH (event)<-[:HAS_EVENT]-(topic:Topic)
  RETURN topic, sum(videos) AS shared
}
RETURN correction.id AS correction, anchored.side AS side, topic.id AS topic, shared, arrived,
       topic.id = anchored.id AS kept_id,
       reduce(
         total = 0, i IN range(0, size(topic.slot_sizes) - 1) |
         total + CASE WHEN topic.slot_starts[i] < correction.as_of THEN topic.slot_sizes[i] ELSE 0 END
       ) AS older
