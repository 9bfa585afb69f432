// The topics of $ids and those of $statuses, each with its series and its alerts.
CALL () {
  UNWIND $ids AS id
  MATCH (topic:Topic {id: id})
  USING INDEX SEEK topic:Topic(id)
  RETURN topic
  UNION
  MATCH (topic:Topic) WHERE topic.status IN $statuses
  RETURN topic
}
RETURN topic.id AS id, topic.name AS name, topic.terms AS terms, topic.focus AS focus,
       topic.confidence AS confidence,
       [start IN topic.slot_starts | start.epochMillis] AS start,
       topic.slot_sizes AS size, topic.slot_support AS support,
       [(alert:Alert)-[:ABOUT]->(topic) | {kind: alert.kind, slot: alert.slot}] AS alerts
