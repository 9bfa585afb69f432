// Takes every mark off, which leaves the result as it was mined.
CALL () {
  MATCH (:Original)-[:ORIGINAL_OF]->()-[added:HAS_EVENT|MERGED_INTO {corrected: true}]->(other)
  DELETE added
  WITH other WHERE other.corrected = 'added'
  REMOVE other:Event
  SET other:StaleEvent
  WITH other
  MATCH (other)<-[member:IN_EVENT]-()
  DELETE member
}
CALL () {
  MATCH (node)-[aside:SET_ASIDE]->(event)
  CREATE (node)-[restored:$(aside.was)]->(event)
  SET restored = properties(aside)
  REMOVE restored.was
  DELETE aside
}
CALL () {
  MATCH (original:Original)-[:ORIGINAL_OF]->(node)
  SET node += properties(original)
  REMOVE node.corrected
  FOREACH (_ IN CASE WHEN node:HiddenTopic|FormerTopic THEN [1] END |
    REMOVE node:HiddenTopic:FormerTopic SET node:Topic)
  FOREACH (_ IN CASE WHEN node:HiddenEvent THEN [1] END | REMOVE node:HiddenEvent SET node:Event)
  FOREACH (_ IN CASE WHEN node:HiddenAlert THEN [1] END | REMOVE node:HiddenAlert SET node:Alert)
}
CALL () { MATCH (original:Original) DETACH DELETE original }
CALL () { MATCH (:Correction)-[corrects:CORRECTS]->() DELETE corrects }
