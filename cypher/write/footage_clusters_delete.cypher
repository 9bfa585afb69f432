MATCH (cluster:NDKCluster)
WHERE cluster.id IN $cluster
DETACH DELETE cluster
