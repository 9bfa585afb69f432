// Topics rank by the videos found in them, times the share that those are of the topic.
// One whose name is the text comes first, since an analyst may have given it words no video has.
CALL () {
  CALL db.index.fulltext.queryNodes('wvt_search', $words) YIELD node AS video
  WHERE ($since IS NULL OR video.published_at >= $since)
    AND ($until IS NULL OR video.published_at < $until)
    AND ($channel IS NULL OR toLower(video.channel) = toLower($channel))
    AND ($platform IS NULL OR toLower(video.platform) = toLower($platform))
  MATCH (video)-[:IN_EVENT {primary: true}]->(event:Event)
  WITH event, count(*) AS videos
  MATCH (event)<-[:HAS_EVENT]-(topic:Topic)
  RETURN topic, videos, 0 AS named
  UNION ALL
  MATCH (topic:Topic)
  WHERE coalesce($since, $until, $channel, $platform) IS NULL
    AND toLower(topic.name) = toLower($text)
  RETURN topic, 0 AS videos, 1 AS named
}
WITH topic, sum(videos) AS matches, max(named) AS named
WHERE ($kind IS NULL OR topic.kind = $kind) AND ($status IS NULL OR topic.status = $status)
WITH topic, matches ORDER BY named DESC, matches ^ 2 / topic.size DESC, topic.id
SKIP $offset LIMIT $limit
RETURN topic {
  .*, matches: matches, start: topic.start.epochSeconds, end: topic.end.epochSeconds,
  slot_starts: [start IN topic.slot_starts | start.epochSeconds]
} AS topic
