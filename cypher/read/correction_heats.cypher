MATCH (topic:Topic) WHERE topic.heat > 0 AND NOT topic.id IN $excluded
RETURN collect(topic.heat)
