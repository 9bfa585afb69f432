// What were the biggest topics?
MATCH (topic:Topic)
WITH topic ORDER BY topic.saliency DESC, topic.id LIMIT 50
RETURN topic.name AS topic, topic.id AS id, topic.kind AS kind, topic.status AS status,
       topic.size AS videos, date(topic.start) AS first, date(topic.end) AS last
