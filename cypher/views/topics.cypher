MATCH (topic:Topic)-[:HAS_EVENT]->(:Event)<-[:IN_EVENT {primary: true}]-(video:Video)
WITH * WHERE topic.kind = $kind
WITH * WHERE topic.status = $status
WITH * WHERE video.published_at >= $since
WITH * WHERE video.published_at < $until
WITH * WHERE toLower(video.channel) = toLower($channel)
WITH * WHERE toLower(video.platform) = toLower($platform)
RETURN DISTINCT topic
ORDER BY topic[$order] DESC, topic.saliency DESC, topic.id
SKIP $offset LIMIT $limit
