// Some alerts are about no topic.
// In Neo4j Browser, run: MATCH (a:Alert) WHERE NOT (a)-[:ABOUT]->() DETACH DELETE a
MATCH (alert:Alert) WHERE NOT EXISTS { (alert)-[:ABOUT]->() }
RETURN alert.id
