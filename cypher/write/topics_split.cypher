UNWIND range(0, $count - 1) AS i
MATCH (topic:Topic {id: $id[i]}), (parent:Topic {id: $parent[i]})
USING INDEX SEEK topic:Topic(id)
USING INDEX SEEK parent:Topic(id)
WHERE NOT parent.provisional
MERGE (topic)-[split:SPLIT_FROM]->(parent)
ON CREATE SET split.at = datetime.fromEpochMillis($at[i])
