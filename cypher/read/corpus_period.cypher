MATCH (video:Video)
USING INDEX SEEK video:Video(published_at)
WHERE $start <= video.published_at < $end
RETURN video.id AS id, video.published_at.epochMillis AS published_at, video.title AS title,
       video.tags AS tags, video.views AS views, video.channel AS channel,
       video.platform AS platform
