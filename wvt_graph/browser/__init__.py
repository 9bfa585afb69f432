"""The saved queries and the style that wvt brings to Neo4j Browser."""
