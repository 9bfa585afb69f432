// Each correction's outcome, then each topic's name and label. Says whether alerts need a look.
CALL () {
  MATCH (correction:Correction)
  WITH correction, $outcomes[correction.id] AS outcome WHERE outcome IS NOT NULL
  SET correction.state = outcome.state, correction.problem = outcome.problem
  WITH correction, outcome
  UNWIND outcome.topics AS id
  MATCH (topic:Topic {id: id})
  USING INDEX SEEK topic:Topic(id)
  CREATE (correction)-[:CORRECTS]->(topic)
}
UNWIND $topics AS row
MATCH (topic:Topic {id: row.id})
USING INDEX SEEK topic:Topic(id)
SET topic.corrected = row.marks, topic.name = coalesce(row.name, topic.name)
FOREACH (_ IN CASE WHEN row.absorbed THEN [1] END | REMOVE topic:Topic SET topic:FormerTopic)
FOREACH (_ IN CASE WHEN row.hidden THEN [1] END | REMOVE topic:Topic SET topic:HiddenTopic)
RETURN count(*) > 0 AND EXISTS { (:Alert) }
