UNWIND $ids AS wanted
MATCH (video:Video {id: wanted})
USING INDEX SEEK video:Video(id)
WITH collect(video) AS videos
UNWIND range(0, size(videos) - 1, $page) AS first
RETURN [video IN videos[first..first + $page] | video {
  .id, .date_only, .title, .tags, .views, .channel, .platform, .description, .url, .thumbnail,
  .media, .extra, .sources, published_at: video.published_at.epochMillis
}]
