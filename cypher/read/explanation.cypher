// A video's events, each with its topic and its strongest links to that topic's other events.
MATCH (video:Video {id: $id})
RETURN video {
  .id, .title, .date_only, .tags, .views, .channel, .platform, .url, .thumbnail,
  published_at: video.published_at.epochSeconds
} AS video, COLLECT {
  MATCH (video)-[member:IN_EVENT]->(event:Event)
  OPTIONAL MATCH (topic:Topic)-[has:HAS_EVENT]->(event)
  RETURN member {
    .*, topic: topic {.id, .name}, on_path: has.on_path,
    event: event {
      .*, slot_start: event.slot_start.epochSeconds,
      start: event.start.epochSeconds, end: event.end.epochSeconds
    },
    links: COLLECT {
      MATCH (event)-[link:SIMILAR_TO]-(other:Event)
      WHERE EXISTS { (other)<-[:HAS_EVENT]-(topic) }
      WITH link, startNode(link) AS source, endNode(link) AS target
      ORDER BY link.weight DESC, other.id LIMIT 5
      RETURN link {
        .*, source: source.id, target: target.id, visual: link.visual, text: link.text,
        on_path: EXISTS { (source)-[:NEXT]->(target) }
      }
    }
  } ORDER BY member.primary DESC, member.score DESC, event.id
} AS memberships
