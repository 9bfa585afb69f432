// Where each video within the filters is counted. A filter or $field is ignored when null.
// Only one way to the videos has a row to start from: by channel, by time, or all of them.
CALL () {
  MATCH (video:Video {channel_key: left(toLower($channel), 200)})
  RETURN video
  UNION ALL
  WITH coalesce($since, datetime('0001-01-01')) AS start,
       coalesce($until, datetime('9999-01-01')) AS end
  LIMIT toInteger($channel IS NULL AND coalesce($since, $until) IS NOT NULL)
  MATCH (video:Video)
  USING INDEX SEEK video:Video(published_at)
  WHERE start <= video.published_at < end
  RETURN video
  UNION ALL
  WITH true AS everything LIMIT toInteger(coalesce($channel, $since, $until) IS NULL)
  MATCH (video:Video)
  RETURN video
}
WITH video
WHERE ($since IS NULL OR video.published_at >= $since)
  AND ($until IS NULL OR video.published_at < $until)
  AND ($channel IS NULL OR toLower(video.channel) = toLower($channel))
  AND ($platform IS NULL OR toLower(video.platform) = toLower($platform))
WITH collect(video) AS videos
UNWIND range(0, size(videos) - 1, $page) AS first
CALL (videos, first) {
  UNWIND videos[first..first + $page] AS video
  OPTIONAL MATCH (video)-[:IN_EVENT {primary: true}]->(event:Event)
  OPTIONAL MATCH (event)<-[:HAS_EVENT]-(topic:Topic|HiddenTopic)
  RETURN collect({
    id: video.id, published_at: video.published_at.epochMillis, event_id: event.id,
    topic_id: CASE WHEN topic:Topic THEN topic.id END, hidden: topic:HiddenTopic,
    focus: topic.focus, field: CASE WHEN $field IS NOT NULL THEN video[$field] END
  }) AS rows
}
RETURN rows
