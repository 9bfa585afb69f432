// Deletes those of the topics of $id that did not survive, with their forerunners and alerts.
// One that someone else has tied something to stays, without the words that it had.
MATCH (former:FormerTopic) WHERE former.id IN $id AND NOT EXISTS { (former)<-[:ORIGINAL_OF]-() }
MATCH (topic:FormerTopic)-[:MERGED_INTO*0..]->(former)
WITH DISTINCT topic
CALL (topic) {
  MATCH (alert:Alert)-[:ABOUT]->(topic)
  DETACH DELETE alert
}
SET topic.name = topic.id, topic.terms = []
WITH topic
WHERE NOT EXISTS { (topic)-[:!MERGED_INTO&!SPLIT_FROM&!HAS_EVENT]-() }
  AND all(key IN keys(topic) WHERE key IN $own_properties)
DETACH DELETE topic
