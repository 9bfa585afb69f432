CALL db.index.fulltext.queryNodes("wvt_search", $words) YIELD node AS video, score
WITH * WHERE video.published_at >= $since
WITH * WHERE video.published_at < $until
WITH * WHERE toLower(video.channel) = toLower($channel)
WITH * WHERE toLower(video.platform) = toLower($platform)
WITH video ORDER BY score > 0 DESC, coalesce(video.views, -1) DESC, video.id
SKIP $offset LIMIT $limit
OPTIONAL MATCH placed = (video)-[:IN_EVENT {primary: true}]->(:Event)<-[:HAS_EVENT]-(:Topic)
RETURN video, placed
