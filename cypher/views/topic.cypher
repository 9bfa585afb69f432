MATCH held = (topic:Topic {id: $id})-[:HAS_EVENT]->(event:Event)
OPTIONAL MATCH link = (event)-[:NEXT|SIMILAR_TO]->(later:Event)
WHERE EXISTS { (topic)-[:HAS_EVENT]->(later) }
RETURN held, link
