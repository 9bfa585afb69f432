// Ties each draft event to the clusters that most of its videos show.
MATCH (cluster:NDKCluster)<-[:SHOWS]-(:Video)-[:IN_EVENT]->(event:DraftEvent)
WITH event, cluster, count(*) AS videos
ORDER BY videos DESC, cluster.size DESC, cluster.id
WITH event, collect({cluster: cluster, videos: videos})[..$most] AS chosen
UNWIND chosen AS choice
WITH event, choice.cluster AS cluster, choice.videos AS videos
CREATE (event)-[:HAS_KEYFRAME {videos: videos}]->(cluster)
