// Newest first. Each filter is ignored when null. $follow is a list of lists of words.
MATCH (alert:Alert)
WHERE alert.slot_start IS NOT NULL
  AND ($kind IS NULL OR alert.kind = $kind)
  AND ($since IS NULL OR alert.slot_end > $since)
  AND ($until IS NULL OR alert.slot_start < $until)
  AND ($follow IS NULL OR any(words IN $follow WHERE all(word IN words WHERE word IN alert.words)))
  AND ($topic_id IS NULL OR EXISTS {
    (alert)-[:ABOUT]->()-[:MERGED_INTO*0..]->(topic) WHERE topic.id = $topic_id
  })
  AND (coalesce($channel, $platform) IS NULL OR EXISTS {
    (alert)-[:ABOUT]->()-[:MERGED_INTO*0..]->()-[:HAS_EVENT]->(:Event)<-[:IN_EVENT {primary: true}]-(video)
    WHERE ($channel IS NULL OR toLower(video.channel) = toLower($channel))
      AND ($platform IS NULL OR toLower(video.platform) = toLower($platform))
  })
WITH alert ORDER BY alert.slot_start DESC, alert.weight DESC, alert.id SKIP $offset LIMIT $limit
RETURN alert {
  .id, .kind, .topic_id, .topic, .reason, slot_start: alert.slot_start.epochSeconds,
  top_videos: COLLECT {
    UNWIND alert.videos AS id
    MATCH (video:Video {id: id})
    USING INDEX SEEK video:Video(id)
    RETURN video {
      .id, .title, .date_only, .tags, .views, .channel, .platform, .url, .thumbnail,
      published_at: video.published_at.epochSeconds
    }
  }
} AS alert
