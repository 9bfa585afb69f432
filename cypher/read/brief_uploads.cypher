// The videos from $start to $end by topic, and its size at $end. Those in no topic come under null.
MATCH (video:Video)
USING INDEX SEEK video:Video(published_at)
WHERE video.published_at >= $start
OPTIONAL MATCH (video)-[member:IN_EVENT {primary: true}]->(:Event)<-[:HAS_EVENT]-(topic:Topic)
WITH topic, count(*) AS since_start, collect(CASE WHEN video.published_at < $end THEN [
  video.published_at.epochSeconds, video.id, video.title, video.channel, video.views,
  coalesce(member.score, 0.0)
] END) AS uploads
WHERE uploads <> []
RETURN topic {
  .id, .name, .focus, size: topic.size - since_start + size(uploads),
  renamed: 'renamed' IN coalesce(topic.corrected, [])
} AS topic, uploads
