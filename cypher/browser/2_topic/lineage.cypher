// What merged or split?
// Between the quotes, put a topic's id or part of its name. Left empty: the latest changes.
WITH '' AS wanted
MATCH path = (topic:Topic|FormerTopic)-[change:MERGED_INTO|SPLIT_FROM]->(other)
WHERE any(each IN [topic, other]
          WHERE each.id = wanted OR toLower(each.name) CONTAINS toLower(wanted))
WITH topic, change, other, path ORDER BY change.at DESC, topic.id LIMIT 30
RETURN date(change.at) AS date, topic.name AS topic, type(change) AS change,
       other.name AS other, path
