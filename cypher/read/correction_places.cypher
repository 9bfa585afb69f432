UNWIND $ids AS id
MATCH (video:Video {id: id})
USING INDEX SEEK video:Video(id)
OPTIONAL MATCH (video)-[:IN_EVENT {primary: true}]->(:Event)<-[:HAS_EVENT]-(topic:Topic|HiddenTopic)
RETURN id, topic.id AS topic_id, topic.name AS topic, topic:HiddenTopic AS hidden,
       video.published_at.epochMillis AS published_at
