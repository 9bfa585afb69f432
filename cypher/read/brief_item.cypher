// More on one topic of a brief. $ids are its latest videos, and $lull is when it last fell quiet.
CALL () {
  MATCH (:Topic {id: $id})-[:HAS_EVENT]->(:Event)<-[:IN_EVENT {primary: true}]-(video:Video)
  WITH video ORDER BY video.published_at, video.id
  RETURN collect(video.id)[0] AS first_video,
         max(CASE WHEN video.published_at < $lull THEN video.published_at.epochSeconds END) AS quiet_since
}
CALL () {
  UNWIND $ids AS id
  MATCH (video:Video {id: id})-[:IN_EVENT {primary: true}]->(event:Event)
  USING INDEX video:Video(id)
  WITH event, count(*) AS videos ORDER BY videos DESC, event.id LIMIT 1
  RETURN collect(event.terms)[0] AS terms
}
CALL () {
  UNWIND $ids AS id
  MATCH (video:Video {id: id})-[:SHOWS]->(cluster:NDKCluster)
  USING INDEX video:Video(id)
  WITH cluster, count(*) AS here
  MATCH (cluster)<-[:SHOWS]-(other:Video)
  WITH cluster, here, count(DISTINCT coalesce(other.channel, other.id)) AS channels
  WHERE channels > 1  // what one channel alone repeats is its logo or its studio
  WITH * ORDER BY here DESC, cluster.size DESC, cluster.first_seen, cluster.second, cluster.id LIMIT 1
  RETURN collect(cluster {.first_video, .second, videos: cluster.size, channels: channels})[0] AS footage
}
RETURN first_video, quiet_since, terms, footage
