MATCH (video:Video)
OPTIONAL MATCH (video)-[member:IN_EVENT {primary: true}]->(event:Event)
OPTIONAL MATCH (event)<-[has:HAS_EVENT]-(owner:Topic|HiddenTopic)
WITH *, CASE WHEN owner:Topic THEN owner END AS topic
RETURN video.id AS id, event.id AS event_id, topic.id AS topic_id, topic.name AS topic,
       CASE
         WHEN owner:HiddenTopic THEN 'hidden'
         WHEN member.corrected OR event IS NULL AND EXISTS { (video)-[:SET_ASIDE]->() } THEN 'moved'
         WHEN has.corrected THEN 'merged'
         WHEN 'renamed' IN topic.corrected THEN 'renamed'
       END AS corrected
