// The videos from $start on, by topic. Those in no topic come under null.
MATCH (video:Video)
USING INDEX video:Video(published_at)
WHERE video.published_at >= $start
OPTIONAL MATCH (video)-[member:IN_EVENT {primary: true}]->(:Event)<-[:HAS_EVENT]-(topic:Topic)
WITH topic, collect([
  video.published_at.epochSeconds, video.id, video.title, video.channel, video.views,
  coalesce(member.score, 0.0)
]) AS uploads
RETURN topic {.id, .name, .size, .focus, renamed: 'renamed' IN coalesce(topic.corrected, [])} AS topic, uploads
