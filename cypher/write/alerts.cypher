UNWIND $alerts AS row
MATCH (topic:Topic {id: row.topic_id})
USING INDEX SEEK topic:Topic(id)
MERGE (alert:Alert {id: row.id})
ON CREATE SET alert += row, alert.name = row.kind + ': ' + row.topic
MERGE (alert)-[:ABOUT]->(topic)
