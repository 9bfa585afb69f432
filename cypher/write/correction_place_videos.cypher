// The videos moved to a topic form a branch in each slot. Each weighs as the topic's average video.
UNWIND range(0, $count - 1) AS i
MATCH (topic:Topic {id: $topic_id[i]})
USING INDEX SEEK topic:Topic(id)
WITH i, topic, size($videos[i]) * reduce(total = 0.0, support IN topic.slot_support | total + support)
  / topic.size AS weight
CREATE (topic)-[:HAS_EVENT {on_path: false, corrected: true}]->(event:Event {
  id: $id[i], name: 'Moved videos', terms: topic.terms[..5], corrected: 'added',
  slot: $slot[i], slot_start: datetime.fromEpochMillis($slot_start[i]),
  start: datetime.fromEpochMillis($start[i]), end: datetime.fromEpochMillis($end[i]),
  size: size($videos[i]), popularity: weight, saliency: weight
})
WITH i, event
UNWIND $videos[i] AS id
MATCH (video:Video {id: id})
USING INDEX SEEK video:Video(id)
CREATE (video)-[:IN_EVENT {
  score: 1.0, primary: true, by_footage: false, corrected: true
}]->(event)
