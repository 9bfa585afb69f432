MATCH (event:DraftEvent)
REMOVE event:DraftEvent
SET event:Event
