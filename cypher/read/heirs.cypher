MATCH (former:FormerTopic)-[:MERGED_INTO*]->(topic:Topic)
RETURN former.id AS id, topic.id AS heir
