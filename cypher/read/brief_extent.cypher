// The first upload, the newest, and the newest that was mined. Dates in the future do not count.
OPTIONAL MATCH (header:Wvt)
WITH header, coalesce(header.outdated, false) AS outdated, COLLECT {
  MATCH (video:Video) WHERE video.published_at <= $now
  RETURN video.published_at.epochSeconds ORDER BY video.published_at DESC LIMIT 1
}[0] AS newest
RETURN outdated, newest, COLLECT {
  MATCH (video:Video) WHERE video.published_at IS NOT NULL
  RETURN video.published_at.epochSeconds ORDER BY video.published_at LIMIT 1
}[0] AS first, CASE
  WHEN header.settings IS NULL THEN null
  WHEN outdated OR $partly_mined THEN COLLECT {
    MATCH (video:Video) WHERE video.published_at <= $now AND EXISTS { (video)-[:IN_EVENT]->(:Event) }
    RETURN video.published_at.epochSeconds ORDER BY video.published_at DESC LIMIT 1
  }[0]
  ELSE newest
END AS mined
