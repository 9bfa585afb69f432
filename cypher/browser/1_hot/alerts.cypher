// What are the latest alerts?
MATCH (alert:Alert)
WITH alert ORDER BY alert.slot_start DESC, alert.id LIMIT 25
MATCH path = (alert)-[:ABOUT]->(topic)
RETURN date(alert.slot_start) AS slot, alert.kind AS kind, topic.name AS topic,
       alert.reason AS reason, path
