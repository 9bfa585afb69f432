// An alert goes if its topic had, up to its slot, hidden videos and no other.
MATCH (:ForgottenVideo)-[:IN_EVENT]->(:Event)<-[:HAS_EVENT]-(topic:Topic)
WITH DISTINCT topic
MATCH (topic)-[:HAS_EVENT]->(event:Event)<-[:IN_EVENT]-(video)
WITH topic, min(CASE WHEN video:Video THEN event.slot END) AS first_kept,
     min(CASE WHEN video:ForgottenVideo THEN event.slot END) AS first_hidden
MATCH (topic)<-[:MERGED_INTO*0..]-()<-[:ABOUT]-(alert:Alert)
WHERE first_hidden <= alert.slot AND (first_kept IS NULL OR alert.slot < first_kept)
DETACH DELETE alert
