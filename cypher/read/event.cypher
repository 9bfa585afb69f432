MATCH (event:Event {id: $id})
OPTIONAL MATCH (topic:Topic)-[has:HAS_EVENT]->(event)
RETURN event {
  .id, .name, .size, .popularity, .terms, slot_start: event.slot_start.epochSeconds,
  start: event.start.epochSeconds, end: event.end.epochSeconds,
  topic: topic {.id, .name}, on_path: has.on_path,
  tags: COLLECT {
    MATCH (event)<-[:IN_EVENT]-(:Video)-[:TAGGED]->(tag:Tag)
    WITH tag, count(*) AS videos ORDER BY videos DESC, tag.name LIMIT $tags
    RETURN {
      name: tag.name, videos: videos,
      relevance: videos / sqrt(event.size * COUNT { (tag)<-[:TAGGED]-() })
    }
  }
}
