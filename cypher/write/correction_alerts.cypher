// Alerts take their topic's corrected name. Hidden are those of a hidden topic, and those that a
// merge makes untrue: one part's birth or death within the life of the whole.
MATCH (:Original)-[:ORIGINAL_OF]->(topic:Topic|HiddenTopic) WHERE topic.corrected <> ['moved'] OR topic:HiddenTopic
MATCH (topic)<-[:MERGED_INTO*0..]-(part)<-[:ABOUT]-(alert:Alert)
WITH DISTINCT alert, topic, topic:HiddenTopic OR 'merged' IN topic.corrected AND CASE alert.kind
  WHEN 'new' THEN topic.start < head([(mined:Original)-[:ORIGINAL_OF]->(part) | mined.slot_starts[0]])
  WHEN 'dead' THEN any(i IN range(0, size(topic.slot_starts) - 1)
    WHERE topic.slot_starts[i] = alert.slot_start AND topic.slot_energies[i] + topic.slot_sizes[i] > 0)
END AS hidden
CREATE (original:Original)-[:ORIGINAL_OF]->(alert)
SET original = alert {.name, .topic, .topic_id, .words}
SET alert += {
  name: alert.kind + ': ' + topic.name, topic: topic.name, topic_id: topic.id,
  words: alert.words + coalesce($words[topic.id], [])
}
FOREACH (_ IN CASE WHEN hidden THEN [1] END | REMOVE alert:Alert SET alert:HiddenAlert)
