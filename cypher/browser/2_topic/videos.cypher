// Its most watched videos
// Between the quotes, put a topic's id or part of its name. Left empty: the most salient topic.
WITH '' AS wanted
MATCH (topic:Topic)
WHERE topic.id = wanted OR toLower(topic.name) CONTAINS toLower(wanted)
WITH topic ORDER BY topic.saliency DESC, topic.id LIMIT 1
MATCH path = (topic)-[:HAS_EVENT]->(:Event)<-[member:IN_EVENT {primary: true}]-(video:Video)
WITH path, video ORDER BY coalesce(video.views, -1) DESC, member.score DESC, video.id LIMIT 15
RETURN video.title AS title, video.channel AS channel, video.views AS views, video.url AS url, path
