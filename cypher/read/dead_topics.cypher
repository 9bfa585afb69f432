// Topics that ended before $end and have one of $terms (a map) among their leading ones.
MATCH (topic:Topic {status: 'dead'})
WHERE topic.end < $end AND topic.size >= $least_size
  AND any(term IN topic.terms[..3] WHERE $terms[toLower(term)])
RETURN topic.id AS id, topic.terms AS terms
