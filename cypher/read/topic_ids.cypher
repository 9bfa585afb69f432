MATCH (topic:Topic)
RETURN collect(topic.id)
