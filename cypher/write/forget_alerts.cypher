// An alert goes if at least half of the videos that its topic had by then are hidden.
MATCH (:ForgottenVideo)-[:IN_EVENT {primary: true}]->(:Event)<-[:HAS_EVENT]-(topic:Topic)
WITH DISTINCT topic
MATCH (topic)<-[:MERGED_INTO*0..]-()<-[:ABOUT]-(alert:Alert)
MATCH (topic)-[:HAS_EVENT]->(event:Event)<-[:IN_EVENT {primary: true}]-(video)
WHERE event.slot <= alert.slot
WITH alert, avg(toInteger(video:ForgottenVideo)) AS share WHERE share >= 0.5
DETACH DELETE alert
