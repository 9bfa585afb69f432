// Who posted this footage first?
// Between the quotes, put a video's id. Left empty: the footage that most videos show.
WITH '' AS wanted
CALL (wanted) {
  MATCH (:Video {id: wanted})-[:SHOWS]->(cluster:NDKCluster)
  RETURN cluster
  UNION
  MATCH (cluster:NDKCluster) WHERE wanted = ''
  RETURN cluster
}
WITH cluster ORDER BY cluster.size DESC, cluster.id LIMIT 1
MATCH shown = (video:Video)-[shows:SHOWS]->(cluster)
WITH video, shows, shown ORDER BY video.published_at, video.id LIMIT 30
RETURN video.published_at AS published, video.channel AS channel, video.title AS title,
       shows.seconds AS `at seconds`, shown,
       [path = (video)-[:NEAR_DUPLICATE_OF]->(:Video) | path][..3] AS copies
