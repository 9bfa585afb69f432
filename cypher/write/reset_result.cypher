// Hides the whole result in one step. What is left is deleted in batches.
CALL () {
  MATCH (mark:Correction|Original)
  DETACH DELETE mark
}
CALL () { MATCH ()-[aside:SET_ASIDE]->() DELETE aside }
CALL () {
  MATCH (event:Event|HiddenEvent)
  REMOVE event:Event:HiddenEvent
  SET event:StaleEvent
}
CALL () {
  MATCH (topic:Topic|HiddenTopic)
  REMOVE topic:Topic:HiddenTopic
  SET topic:FormerTopic
}
