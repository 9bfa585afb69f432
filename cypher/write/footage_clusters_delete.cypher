MATCH (cluster:NDKCluster)
WHERE NOT EXISTS { (cluster)<-[:SHOWS]-(:Video) }
DETACH DELETE cluster
