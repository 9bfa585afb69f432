// More on one topic of a brief. $ids are its latest videos, and $lull is when it fell quiet, if it did.
CALL () {
  MATCH (:Topic {id: $id})-[:HAS_EVENT]->(:Event)<-[:IN_EVENT {primary: true}]-(video:Video)
  WHERE $lull IS NOT NULL AND video.published_at < $lull
  RETURN max(video.published_at.epochSeconds) AS quiet_since
}
CALL () {
  UNWIND $ids AS id
  MATCH (video:Video {id: id})-[:SHOWS]->(cluster:NDKCluster)
  USING INDEX SEEK video:Video(id)
  WITH cluster, count(*) AS here
  MATCH (cluster)<-[:SHOWS]-(other:Video)
  WITH cluster, here, count(DISTINCT coalesce(other.channel, other.id)) AS channels
  WHERE channels > 1  // what one channel alone repeats is its logo or its studio
  WITH * ORDER BY here DESC, cluster.size DESC, cluster.first_seen, cluster.second, cluster.id LIMIT 1
  RETURN collect(cluster {.first_video, .second, videos: cluster.size, channels: channels})[0] AS footage
}
RETURN quiet_since, footage
