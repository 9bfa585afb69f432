OPTIONAL MATCH (header:Wvt)
CALL () { MATCH (video:Video) RETURN count(video) AS videos }
CALL () { MATCH (tag:Tag) RETURN count(tag) AS tags }
CALL () { MATCH (event:Event) RETURN count(event) AS events }
CALL () { MATCH (topic:Topic) RETURN count(topic) AS topics }
RETURN videos, tags, events, topics,
       COLLECT {
         MATCH (video:Video) WHERE video.published_at IS NOT NULL
         RETURN video.published_at.epochSeconds ORDER BY video.published_at LIMIT 1
       }[0] AS first_video,
       COLLECT {
         MATCH (video:Video) WHERE video.published_at IS NOT NULL
         RETURN video.published_at.epochSeconds ORDER BY video.published_at DESC LIMIT 1
       }[0] AS last_video,
       coalesce(header.version, 0) AS version, coalesce(header.outdated, false) AS outdated,
       CASE WHEN header.writer_until > datetime.realtime() THEN
         'wvt ' + header.writer_purpose + ' (process ' + header.writer_pid + ' on '
           + header.writer_host + ')'
       END AS writer
