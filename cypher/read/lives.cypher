// As mined, whatever has been corrected since.
MATCH (topic:Topic|HiddenTopic|FormerTopic) WHERE NOT topic:FormerTopic OR topic.corrected IS NOT NULL
OPTIONAL MATCH (original:Original)-[:ORIGINAL_OF]->(topic)
WITH topic, coalesce(original, topic) AS mined
RETURN topic.id AS id, [start IN mined.slot_starts | start.epochMillis] AS start,
       mined.slot_energies AS energy,
       [support IN mined.slot_support | support * topic.focus] AS saliency
