// The size of some topics is not the number of their videos.
// Run `wvt discover`.
MATCH (topic:Topic)
WHERE topic.size <> COUNT { (topic)-[:HAS_EVENT]->(:Event)<-[:IN_EVENT {primary: true}]-() }
   OR topic.size <> reduce(sum = 0, size IN topic.slot_sizes | sum + size)
RETURN topic.id
