// Each video's topic as it was mined, read through the marks that corrections leave.
MATCH (video:Video)
WITH collect(video) AS videos
UNWIND range(0, size(videos) - 1, $page) AS first
CALL (videos, first) {
  UNWIND videos[first..first + $page] AS video
  OPTIONAL MATCH (video)-[:IN_EVENT|SET_ASIDE {primary: true}]->(:Event|HiddenEvent)
    <-[has:HAS_EVENT|SET_ASIDE]-(topic:Topic|HiddenTopic|FormerTopic)
  WHERE has.corrected IS NULL
  RETURN collect({id: video.id, topic_id: topic.id}) AS rows
}
RETURN rows
