// As they were mined: read through the marks that corrections leave.
MATCH (topic:Topic|HiddenTopic|FormerTopic)-[has:HAS_EVENT|SET_ASIDE]->(event:Event|HiddenEvent)
WHERE has.corrected IS NULL
MATCH (event)<-[:IN_EVENT|SET_ASIDE {primary: true}]-(video:Video)
RETURN video.id AS id, topic.id AS topic_id
