// What each rule picked in each monitored slot, in its order.
CALL () {
  MATCH (slot:Slot) WHERE slot.living IS NOT NULL
  UNWIND ['living', 'grown', 'promising'] AS rule
  RETURN slot.number AS slot, rule, slot[rule] AS id
  UNION ALL
  MATCH (alert:Alert) WHERE alert.kind IN ['new', 'recommended']
  MATCH (slot:Slot {number: alert.slot}) WHERE slot.living IS NOT NULL
  RETURN alert.slot AS slot, alert.kind AS rule, collect(alert.topic_id) AS id
}
RETURN slot, rule, id
