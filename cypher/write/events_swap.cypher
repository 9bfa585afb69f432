CALL () {
  MATCH (event:Event)
  REMOVE event:Event
  SET event:StaleEvent
}
CALL () {
  MATCH (event:DraftEvent)
  REMOVE event:DraftEvent
  SET event:Event
}
