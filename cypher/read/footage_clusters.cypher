MATCH (cluster:NDKCluster)
RETURN cluster.id AS cluster, cluster.name AS name, cluster.first_video AS first_video,
       cluster.second AS second, cluster.first_seen.epochMillis AS first_seen,
       cluster.size AS size, cluster.picture AS picture
