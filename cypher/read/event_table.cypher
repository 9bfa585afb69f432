MATCH (event:Event)
OPTIONAL MATCH (topic:Topic)-[has:HAS_EVENT]->(event)
RETURN event.id AS id, event.name AS name, topic.id AS topic_id, has.on_path AS on_path,
       event.slot_start.epochMillis AS slot_start, event.start.epochMillis AS start,
       event.end.epochMillis AS end, event.size AS size, event.popularity AS popularity,
       event.terms AS terms
