// The topics that have this id or else this name, in any case.
MATCH (topic:Topic) WHERE topic.id = $text OR toLower(topic.name) = toLower($text)
RETURN topic.id AS id, topic.name AS name ORDER BY id
