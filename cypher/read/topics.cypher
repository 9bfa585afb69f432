// Each filter is ignored when null. A topic passes if one of its videos does.
CALL () {
  MATCH (topic:Topic) WHERE $channel IS NULL
  RETURN topic
  UNION
  MATCH (video:Video {channel_key: left(toLower($channel), 200)})
  MATCH (video)-[:IN_EVENT {primary: true}]->(:Event)<-[:HAS_EVENT]-(topic:Topic)
  RETURN topic
}
WITH topic
WHERE ($kind IS NULL OR topic.kind = $kind)
  AND ($status IS NULL OR topic.status = $status)
  AND ($since IS NULL OR topic.end >= $since)
  AND ($until IS NULL OR topic.start < $until)
// Sorted first, so that videos are looked at only until the page is full.
WITH topic ORDER BY topic[$order] DESC, topic.saliency DESC, topic.id
WHERE coalesce($since, $until, $channel, $platform) IS NULL OR EXISTS {
  (topic)-[:HAS_EVENT]->(:Event)<-[:IN_EVENT {primary: true}]-(video:Video)
  WHERE ($since IS NULL OR video.published_at >= $since)
    AND ($until IS NULL OR video.published_at < $until)
    AND ($channel IS NULL OR toLower(video.channel) = toLower($channel))
    AND ($platform IS NULL OR toLower(video.platform) = toLower($platform))
}
WITH topic SKIP $offset LIMIT $limit
RETURN topic {
  .*, start: topic.start.epochSeconds, end: topic.end.epochSeconds,
  slot_starts: [start IN topic.slot_starts | start.epochSeconds]
} AS topic
