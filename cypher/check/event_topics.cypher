// Some events are in more than one topic.
// Run `wvt discover`.
MATCH (event:Event) WHERE COUNT { (:Topic)-[:HAS_EVENT]->(event) } > 1
RETURN event.id
