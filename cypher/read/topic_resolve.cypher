// An old id leads to the topic that took over its videos, if any did.
CALL () {
  MATCH (topic:Topic {id: $id}) RETURN topic
  UNION
  MATCH (topic:FormerTopic {id: $id}) RETURN topic
  UNION
  MATCH (topic:HiddenTopic {id: $id}) RETURN topic
}
OPTIONAL MATCH (topic)-[:MERGED_INTO*0..]->(heir:Topic)
RETURN heir.id AS id, topic.name AS name,
       EXISTS { (topic)-[:MERGED_INTO*0..]->(:HiddenTopic) } AS hidden
LIMIT 1
