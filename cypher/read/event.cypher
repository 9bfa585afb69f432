MATCH (event:Event {id: $id})
CALL (event) {
  MATCH (event)<-[:IN_EVENT]-(:Video)-[:TAGGED]->(tag:Tag)
  WITH tag, count(*) AS videos ORDER BY videos DESC, tag.name LIMIT $tags
  WITH tag, videos, videos / sqrt(event.size * COUNT { (tag)<-[:TAGGED]-() }) AS relevance
  RETURN collect({name: tag.name, videos: videos, relevance: relevance}) AS tags
}
OPTIONAL MATCH (topic:Topic)-[has:HAS_EVENT]->(event)
RETURN event {
  .id, .name, .size, .popularity, terms: coalesce(event.terms, []), slot_start: event.slot_start.epochSeconds,
  start: event.start.epochSeconds, end: event.end.epochSeconds,
  topic: topic {.id, .name}, on_path: has.on_path, tags: tags
}
