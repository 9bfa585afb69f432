// An interrupted command left events that are not part of the result.
// Run it again, or `wvt discover`.
MATCH (event:DraftEvent|StaleEvent)
RETURN coalesce(event.id, elementId(event))
