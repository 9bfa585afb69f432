MATCH (story:Story)
RETURN story {
  .id, .name, .origin, .method, .signals, .timezone, .size, .event_count,
  start: story.start.epochSeconds, end: story.end.epochSeconds
} AS story
ORDER BY story.name, story.id
