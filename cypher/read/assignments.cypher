MATCH (video:Video)
WITH collect(video) AS videos
UNWIND range(0, size(videos) - 1, $page) AS first
CALL (videos, first) {
  UNWIND videos[first..first + $page] AS video
  OPTIONAL MATCH (video)-[member:IN_EVENT {primary: true}]->(event:Event)
  OPTIONAL MATCH (event)<-[has:HAS_EVENT]-(owner:Topic|HiddenTopic)
  WITH *, CASE WHEN owner:Topic THEN owner END AS topic
  RETURN collect({
    id: video.id, event_id: event.id, topic_id: topic.id, topic: topic.name,
    corrected: CASE
      WHEN owner:HiddenTopic THEN 'hidden'
      WHEN member.corrected OR event IS NULL AND EXISTS { (video)-[:SET_ASIDE]->() } THEN 'moved'
      WHEN has.corrected THEN 'merged'
      WHEN 'renamed' IN topic.corrected THEN 'renamed'
    END
  }) AS rows
}
RETURN rows
