// Hides the whole result in one step. What is left is deleted in batches.
CALL () {
  MATCH (event:Event)
  REMOVE event:Event
  SET event:StaleEvent
}
CALL () {
  MATCH (topic:Topic)
  REMOVE topic:Topic
  SET topic:FormerTopic
}
