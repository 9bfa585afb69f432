UNWIND $event AS node
MATCH (event) WHERE elementId(event) = node
MATCH (:Topic)-[has:HAS_EVENT]->(event)
DELETE has
