// In order of upload. Of uploads at one instant, the longer is the likelier source.
MATCH (video:Video)
WHERE video.reel IN $reels
WITH video ORDER BY video.published_at, video.duration DESC, video.reel, video.id
RETURN video.reel AS reel, video {
  .id, .title, .date_only, .tags, .views, .channel, .platform, .url, .thumbnail,
  published_at: video.published_at.epochSeconds
} AS video
