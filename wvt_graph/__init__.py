"""Turn a stream of web videos into topics, kept in Neo4j."""
