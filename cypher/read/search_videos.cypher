// Videos with every word in the title come first: no other scores above 0.
CALL db.index.fulltext.queryNodes('wvt_search', $words) YIELD node AS video, score
WHERE ($since IS NULL OR video.published_at >= $since)
  AND ($until IS NULL OR video.published_at < $until)
  AND ($channel IS NULL OR toLower(video.channel) = toLower($channel))
  AND ($platform IS NULL OR toLower(video.platform) = toLower($platform))
WITH video.id AS id ORDER BY score > 0 DESC, coalesce(video.views, -1) DESC, id
WITH collect(id) AS ids
RETURN ids[$offset..$offset + $limit] AS ids, size(ids) AS total
