MATCH (topic:Topic {id: $id})
CALL (topic) {
  MATCH (topic)-[:HAS_EVENT]->(:Event)<-[:IN_EVENT {primary: true}]-(video:Video)
  WHERE video.channel IS NOT NULL
  WITH video.channel AS name, count(*) AS videos ORDER BY videos DESC, name LIMIT 10
  RETURN collect({name: name, videos: videos}) AS channels
}
WITH topic, channels, COLLECT { MATCH (topic)-[:HAS_EVENT]->(event:Event) RETURN event } AS events
RETURN topic {
  .*, start: topic.start.epochSeconds, end: topic.end.epochSeconds,
  slot_starts: [start IN topic.slot_starts | start.epochSeconds],
  events: COLLECT {
    MATCH (topic)-[has:HAS_EVENT]->(event:Event)
    RETURN event {
      .*, on_path: has.on_path, slot_start: event.slot_start.epochSeconds,
      start: event.start.epochSeconds, end: event.end.epochSeconds
    } ORDER BY event.slot, has.on_path DESC, event.size DESC, event.id
  },
  links: COLLECT {
    UNWIND events AS source
    MATCH (source)-[link:SIMILAR_TO]->(target)
    WHERE target IN events
    RETURN link {
      .*, source: source.id, target: target.id, visual: link.visual, text: link.text,
      on_path: EXISTS { (source)-[:NEXT]->(target) }
    } ORDER BY target.slot, link.weight DESC, source.id, target.id
  },
  top_videos: COLLECT {
    MATCH (topic)-[:HAS_EVENT]->(:Event)<-[member:IN_EVENT {primary: true}]-(video:Video)
    WITH video ORDER BY coalesce(video.views, -1) DESC, member.score DESC, video.id LIMIT 10
    RETURN video {
      .id, .title, .date_only, .tags, .views, .channel, .platform, .url, .thumbnail,
      published_at: video.published_at.epochSeconds
    }
  },
  channels: channels,
  merged: COLLECT {
    MATCH (topic)<-[:MERGED_INTO]-(former) RETURN former {.id, .name} ORDER BY former.id
  },
  split_from: COLLECT {
    MATCH (topic)-[:SPLIT_FROM]->(parent) RETURN parent {.id, .name} ORDER BY parent.id
  }
}
