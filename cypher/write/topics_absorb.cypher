// The events that a merged topic had before the window become branches of its successor.
UNWIND range(0, $count - 1) AS i
MATCH (topic:Topic {id: $id[i]}), (successor:Topic {id: $successor[i]})
USING INDEX SEEK topic:Topic(id)
USING INDEX SEEK successor:Topic(id)
MATCH (topic)-[has:HAS_EVENT]->(event:Event)
CREATE (successor)-[:HAS_EVENT {on_path: false}]->(event)
DELETE has
WITH event
MATCH (event)-[step:NEXT]->()
DELETE step
