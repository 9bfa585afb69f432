// The size of some NDK clusters is not the number of videos that show them.
// Run the interrupted command again, or `wvt discover`.
MATCH (cluster:NDKCluster) WHERE cluster.size <> COUNT { (cluster)<-[:SHOWS]-(:Video) }
RETURN cluster.id
