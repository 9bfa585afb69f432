MATCH (topic:Topic)
RETURN topic.id AS id, topic.name AS name, topic.kind AS kind, topic.status AS status,
       topic.start.epochMillis AS start, topic.end.epochMillis AS end, topic.size AS size,
       topic.saliency AS saliency, topic.confidence AS confidence, topic.energy AS energy,
       topic.vitality AS vitality, topic.heat AS heat, topic.outlook AS outlook,
       topic.provisional AS provisional, topic.terms AS terms,
       coalesce(topic.corrected, []) AS corrected
