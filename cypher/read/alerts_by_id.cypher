UNWIND $ids AS wanted
MATCH (alert:Alert {id: wanted})
USING INDEX SEEK alert:Alert(id)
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
