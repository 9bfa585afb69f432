// Where each video within the filters is counted. A filter or $field is ignored when null.
MATCH (video:Video)
WHERE ($since IS NULL OR video.published_at >= $since)
  AND ($until IS NULL OR video.published_at < $until)
  AND ($channel IS NULL OR toLower(video.channel) = toLower($channel))
  AND ($platform IS NULL OR toLower(video.platform) = toLower($platform))
OPTIONAL MATCH (video)-[:IN_EVENT {primary: true}]->(event:Event)
OPTIONAL MATCH (event)<-[:HAS_EVENT]-(topic:Topic|HiddenTopic)
RETURN video.id AS id, video.published_at.epochMillis AS published_at, event.id AS event_id,
       CASE WHEN topic:Topic THEN topic.id END AS topic_id, topic:HiddenTopic AS hidden,
       topic.focus AS focus, CASE WHEN $field IS NOT NULL THEN video[$field] END AS field
