MATCH (event:Event)
OPTIONAL MATCH (topic:Topic)-[has:HAS_EVENT]->(event)
RETURN event.id AS id, event.name AS name, topic.id AS topic_id, has.on_path AS on_path,
       event.slot_start.epochMillis AS slot_start, event.start.epochMillis AS start,
       event.end.epochMillis AS end, event.size AS size, event.popularity AS popularity,
       event.terms AS terms,
       CASE
         WHEN topic IS NULL AND EXISTS { (:HiddenTopic)-[:HAS_EVENT]->(event) } THEN 'hidden'
         WHEN event.corrected IS NOT NULL THEN event.corrected
         WHEN has.corrected THEN 'merged'
       END AS corrected
