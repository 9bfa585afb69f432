UNWIND $ids AS wanted
MATCH (video:Video {id: wanted})
USING INDEX SEEK video:Video(id)
RETURN video.id AS id, video.published_at.epochMillis AS published_at,
       video.date_only AS date_only, video.title AS title, video.tags AS tags,
       video.views AS views, video.channel AS channel, video.platform AS platform,
       video.description AS description, video.url AS url, video.thumbnail AS thumbnail,
       video.media AS media, video.extra AS extra, video.sources AS sources
