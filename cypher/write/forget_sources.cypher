MATCH (source:Source) WHERE source.path IN $paths
DETACH DELETE source
