MATCH (correction:Correction)
RETURN correction {
  .id, .kind, .state, .problem, .new_name, .term, .channel,
  description: correction.name, made_at: toString(correction.made_at),
  video_ids: coalesce(correction.videos, []),
  topic_ids: COLLECT { MATCH (correction)-[:CORRECTS]->(topic) RETURN topic.id ORDER BY topic.id }
} AS correction
ORDER BY toInteger(substring(correction.id, 1))
