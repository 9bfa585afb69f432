// Some topics do not have exactly one path.
// Run `wvt discover`.
// An analyst who moves all the videos of an event away leaves a gap.
MATCH (topic:Topic)
WHERE NOT 'moved' IN coalesce(topic.corrected, [])
  AND COUNT { (topic)-[:HAS_EVENT {on_path: true}]->(:Event) }
   <> 1 + COUNT { (topic)-[:HAS_EVENT]->(:Event)-[:NEXT]->(:Event) }
RETURN topic.id
