// Who started it?
// Between the quotes, put a topic's id or part of its name. Left empty: the most salient topic.
WITH '' AS wanted
MATCH (topic:Topic)
WHERE topic.id = wanted OR toLower(topic.name) CONTAINS toLower(wanted)
WITH topic ORDER BY topic.saliency DESC, topic.id LIMIT 1
MATCH (topic)-[:HAS_EVENT]->(:Event)<-[:IN_EVENT {primary: true}]-(video:Video)
RETURN topic.name AS topic, video.published_at AS published, video.channel AS channel,
       video.title AS title, video.views AS views, video.url AS url
ORDER BY published, video.id LIMIT 15
