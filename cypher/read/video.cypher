// A record may name any file as its media. Only one that was decoded is given out.
MATCH (video:Video {id: $id})
RETURN video.description AS description, video.duration AS duration,
       CASE WHEN video.keyframes > 0 OR video.duration > 0 THEN video.media END AS media,
       COUNT { (video)-[:NEAR_DUPLICATE_OF]-() } AS copy_count
