// A topic that is no more stays as a FormerTopic, so that its id resolves and its alerts and
// notes survive. A provisional one that nobody touched has used up no id, and goes.
UNWIND range(0, $count - 1) AS i
MATCH (topic:Topic {id: $id[i]})
USING INDEX SEEK topic:Topic(id)
WITH i, topic,
     topic.provisional AND NOT EXISTS { (topic)-[:!HAS_EVENT&!SPLIT_FROM]-() }
       AND all(key IN keys(topic) WHERE key IN $own_properties) AS traceless
CALL (topic, traceless) {
  WITH topic WHERE traceless
  DETACH DELETE topic
}
WITH i, topic WHERE NOT traceless
REMOVE topic:Topic
SET topic:FormerTopic
WITH i, topic
MATCH (successor:Topic {id: $successor[i]})
USING INDEX SEEK successor:Topic(id)
CREATE (topic)-[:MERGED_INTO {at: datetime.fromEpochMillis($at[i])}]->(successor)
