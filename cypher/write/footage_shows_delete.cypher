UNWIND range(0, $count - 1) AS i
MATCH (:Video {id: $video[i]})-[shows:SHOWS]->(:NDKCluster {id: $cluster[i]})
DELETE shows
