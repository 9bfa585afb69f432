// The TAGGED relationships of some videos do not match their `tags`.
// `wvt forget` them, and ingest their files again.
// Spellings of one tag share a node, so there may be fewer.
MATCH (video:Video)
WITH video, COUNT { (video)-[:TAGGED]->() } AS tagged
WHERE tagged > size(video.tags) OR (tagged = 0 AND any(tag IN video.tags WHERE tag =~ '.*\\p{L}.*'))
RETURN video.id
