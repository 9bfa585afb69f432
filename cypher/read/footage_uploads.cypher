// Videos that have media, had some, or may have a fetched thumbnail in its place.
CALL () {
  MATCH (video:Video) WHERE video.media IS NOT NULL RETURN video
  UNION
  MATCH (video:Video) WHERE video.reel IS NOT NULL RETURN video
  UNION
  WITH $thumbnails AS wanted LIMIT toInteger($thumbnails)  // no row, no scan
  MATCH (video:Video) WHERE video.thumbnail IS NOT NULL RETURN video
}
RETURN video.id AS video, video.name AS name, video.published_at.epochMillis AS published_at,
       video.channel AS channel, video.media AS media, video.thumbnail AS thumbnail,
       video.reel AS reel, video.footage_stamp AS stamp,
       COUNT { (video)-[:SHOWS]->(:NDKCluster) }
         + COUNT { (video)-[:NEAR_DUPLICATE_OF]->(:Video) } AS links
