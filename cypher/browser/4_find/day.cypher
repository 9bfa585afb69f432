// What happened on a day?
// Between the quotes, put a date such as 2026-01-31. Left empty: the slot with most videos.
WITH '' AS wanted
WITH CASE wanted WHEN '' THEN null ELSE datetime(wanted + 'T12:00') END AS noon
MATCH (slot:Slot)
WHERE noon IS NULL OR slot.start <= noon < slot.end
WITH slot ORDER BY slot.videos DESC, slot.number LIMIT 1
MATCH (event:Event {slot: slot.number})
WITH slot, event ORDER BY event.popularity DESC, event.id LIMIT 15
OPTIONAL MATCH path = (topic:Topic)-[:HAS_EVENT]->(event)
RETURN slot.name AS slot, topic.name AS topic, event.size AS videos, event, path
