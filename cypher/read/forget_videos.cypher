UNWIND $id AS wanted
MATCH (video:Video {id: wanted})
USING INDEX SEEK video:Video(id)
RETURN video.id AS id, elementId(video) AS node, [] AS others
