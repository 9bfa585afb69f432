// As mined, whatever has been corrected since.
MATCH (former:FormerTopic)-[merges:MERGED_INTO*]->(topic)
WHERE (topic:Topic OR topic.corrected IS NOT NULL) AND all(one IN merges WHERE one.corrected IS NULL)
RETURN former.id AS id, topic.id AS heir
