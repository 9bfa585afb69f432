UNWIND range(0, size($ids) - 1) AS place
MATCH (video:Video {id: $ids[place]})
USING INDEX SEEK video:Video(id)
OPTIONAL MATCH (video)-[:IN_EVENT {primary: true}]->(:Event)<-[:HAS_EVENT]-(topic:Topic)
RETURN video {
  .id, .title, .date_only, .tags, .views, .channel, .platform, .url, .thumbnail,
  published_at: video.published_at.epochSeconds, topic: topic {.id, .name},
  reel: CASE WHEN video.keyframes > 0 THEN video.reel END
} AS video ORDER BY place
