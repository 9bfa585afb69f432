// As they were mined: read through the marks that corrections leave. Each topic is a page.
MATCH (topic:Topic|HiddenTopic|FormerTopic)
CALL (topic) {
  MATCH (topic)-[has:HAS_EVENT|SET_ASIDE]->(event:Event|HiddenEvent)
  WHERE has.corrected IS NULL
  MATCH (event)<-[:IN_EVENT|SET_ASIDE {primary: true}]-(video:Video)
  RETURN collect({id: video.id, topic_id: topic.id}) AS rows
}
RETURN rows
