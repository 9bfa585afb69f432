UNWIND $ids AS id
MATCH (video:Video {id: id})
USING INDEX SEEK video:Video(id)
RETURN video.id AS id, video.published_at.epochMillis AS published_at, video.title AS title,
       video.tags AS tags, video.views AS views, video.channel AS channel,
       video.platform AS platform
