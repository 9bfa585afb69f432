MATCH (video:Video)
WITH collect(video) AS videos
UNWIND range(0, size(videos) - 1, $page) AS first
RETURN [video IN videos[first..first + $page] | video {
  .id, .title, .tags, .views, .channel, .platform, published_at: video.published_at.epochMillis
}]
