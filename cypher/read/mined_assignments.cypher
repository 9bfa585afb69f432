// Each video's topic as it was mined, read through the marks that corrections leave.
MATCH (video:Video)
OPTIONAL MATCH (video)-[:IN_EVENT|SET_ASIDE {primary: true}]->(:Event|HiddenEvent)
  <-[has:HAS_EVENT|SET_ASIDE]-(topic:Topic|HiddenTopic|FormerTopic)
WHERE has.corrected IS NULL
RETURN video.id AS id, topic.id AS topic_id
