UNWIND $names AS name
MATCH (tag:Tag {name: name})
USING INDEX SEEK tag:Tag(name)
WHERE NOT EXISTS { (tag)-[:!CO_OCCURS&!HAS_TAG]-() }
DETACH DELETE tag
