MATCH (topic:Topic)
RETURN topic.id AS id, [start IN topic.slot_starts | start.epochMillis] AS start,
       topic.slot_energies AS energy,
       [support IN topic.slot_support | support * topic.focus] AS saliency
