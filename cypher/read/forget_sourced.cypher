// The videos that any of $paths brought, each with the other files that did.
MATCH (video:Video) WHERE any(path IN video.sources WHERE path IN $paths)
RETURN video.id AS id, elementId(video) AS node,
       [path IN video.sources WHERE NOT path IN $paths] AS others
