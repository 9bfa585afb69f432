// No video carries some tags.
// In Neo4j Browser, run: MATCH (t:Tag) WHERE NOT EXISTS { (t)-[:!CO_OCCURS&!HAS_TAG]-() } DETACH DELETE t
MATCH (tag:Tag) WHERE NOT EXISTS { (tag)-[:!CO_OCCURS&!HAS_TAG]-() }
RETURN tag.name
