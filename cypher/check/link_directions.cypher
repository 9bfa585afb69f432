// The links of some events do not go forward in time.
// Run `wvt discover`.
MATCH (event:Event)-[:SIMILAR_TO|NEXT]->(later) WHERE event.slot >= later.slot
RETURN DISTINCT event.id
