// Find topics by a word
// Between the quotes, put a word of a topic's name or terms. Left empty: the most salient topics.
WITH '' AS wanted
MATCH (topic:Topic)
WHERE any(text IN topic.terms + topic.name WHERE toLower(text) CONTAINS toLower(wanted))
WITH topic ORDER BY topic.saliency DESC, topic.id LIMIT 25
RETURN topic.name AS topic, topic.id AS id, topic.size AS videos, date(topic.start) AS first,
       date(topic.end) AS last, topic.terms AS terms
