MATCH (:ForgottenVideo)-[:IN_STORY]->(story:Story)
RETURN DISTINCT story.id AS id, story.name AS name
ORDER BY name, id
