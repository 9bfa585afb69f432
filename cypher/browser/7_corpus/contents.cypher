// What does this graph hold?
MATCH (header:Wvt)
CALL () { MATCH (video:Video) RETURN count(video) AS videos }
CALL () { MATCH (event:Event) RETURN count(event) AS events }
CALL () { MATCH (topic:Topic) RETURN count(topic) AS topics }
RETURN videos, events, topics, header.outdated AS `videos changed since`,
       header.settings AS settings, header.home AS workspace
