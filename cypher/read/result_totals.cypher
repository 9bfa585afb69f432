MATCH (topic:Topic)
WITH count(topic) AS topics, sum(topic.size) AS assigned
RETURN topics, assigned, COUNT { (:Event) } AS events
