// A part's events become branches of the topic that it is merged into.
UNWIND $merges AS pair
MATCH (part:Topic {id: pair[0]}), (topic:Topic {id: pair[1]})
USING INDEX SEEK part:Topic(id)
USING INDEX SEEK topic:Topic(id)
CREATE (part)-[:MERGED_INTO {at: part.end, corrected: true}]->(topic)
WITH part, topic
MATCH (part)-[:HAS_EVENT]->(event:Event)
CREATE (topic)-[:HAS_EVENT {on_path: false, corrected: true}]->(event)
WITH topic, event
MATCH (node)-[mined:HAS_EVENT|NEXT]->(event) WHERE node <> topic AND node:Topic|Event
CREATE (node)-[aside:SET_ASIDE]->(event)
SET aside = properties(mined), aside.was = type(mined)
DELETE mined
