// Hides the events of the slots after $after from readers. A sweep deletes them later.
MATCH (event:Event) WHERE event.slot > $after
REMOVE event:Event
SET event:StaleEvent
