// Which channels drive it?
// Between the quotes, put a topic's id or part of its name. Left empty: the most salient topic.
WITH '' AS wanted
MATCH (topic:Topic)
WHERE topic.id = wanted OR toLower(topic.name) CONTAINS toLower(wanted)
WITH topic ORDER BY topic.saliency DESC, topic.id LIMIT 1
MATCH (topic)-[:HAS_EVENT]->(:Event)<-[:IN_EVENT {primary: true}]-(video:Video)
WHERE video.channel IS NOT NULL
RETURN topic.name AS topic, video.channel AS channel, count(*) AS videos,
       sum(video.views) AS views, date(min(video.published_at)) AS `first upload`
ORDER BY videos DESC, views DESC, channel LIMIT 25
