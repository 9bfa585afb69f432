// What was copied most?
MATCH path = (:Video)-[:NEAR_DUPLICATE_OF]->(original:Video)
WHERE NOT EXISTS { (original)-[:NEAR_DUPLICATE_OF]->() }
RETURN original.title AS title, original.channel AS channel, count(*) AS copies,
       collect(path)[..8] AS paths
ORDER BY copies DESC, title LIMIT 8
