MATCH (cluster:NDKCluster)<-[:SHOWS]-(video:Video)
WHERE video.id IN $ids
RETURN video.id AS id, cluster.id AS cluster, cluster.picture AS picture
