// Some events share an id.
// Run `wvt discover`.
MATCH (event:Event)
WITH event.id AS id, count(*) AS events WHERE events > 1
RETURN id
