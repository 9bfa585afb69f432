MATCH (story:Story {id: $id})
RETURN story {
  .*, start: story.start.epochSeconds, end: story.end.epochSeconds,
  days: [day IN story.days | toString(day)],
  burst_starts: [day IN story.burst_starts | toString(day)],
  burst_ends: [day IN story.burst_ends | toString(day)],
  events: COLLECT {
    MATCH (story)-[:HAS_EVENT]->(event:StoryEvent)
    WITH event ORDER BY event.place
    RETURN event {
      .*, start: event.start.epochSeconds, peak: event.peak.epochSeconds, end: event.end.epochSeconds,
      videos: COLLECT {
        MATCH (event)<-[member:IN_STORY_EVENT {primary: true}]-(video:Video)
        RETURN video.id ORDER BY member.rank
      },
      shared_videos: COLLECT {
        MATCH (event)<-[member:IN_STORY_EVENT {primary: false}]-(video:Video)
        RETURN video.id ORDER BY member.rank
      },
      keyframes: COLLECT {
        MATCH (event)-[shown:HAS_KEYFRAME]->(cluster:NDKCluster)
        RETURN cluster {cluster: cluster.id, .picture, videos: shown.videos} AS keyframe
        ORDER BY shown.videos DESC, cluster.id
      }
    }
  },
  arrows: COLLECT {
    MATCH (story)-[:HAS_EVENT]->(event:StoryEvent)<-[arrow:LEADS_TO]-(earlier:StoryEvent)
    RETURN arrow {.*, source: earlier.id, target: event.id} ORDER BY event.place
  },
  other_videos: COLLECT {
    MATCH (story)<-[:IN_STORY {in_event: false}]-(video:Video)
    RETURN video.id ORDER BY video.id
  }
} AS story
