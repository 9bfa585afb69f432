// $events[i] holds the element ids of the events of video i, the primary one first.
MATCH (story) WHERE elementId(story) = $story
UNWIND range(0, $count - 1) AS i
MATCH (video:Video {id: $video[i]})
USING INDEX video:Video(id)
CREATE (video)-[:IN_STORY {in_event: size($events[i]) > 0}]->(story)
WITH video, i
UNWIND range(0, size($events[i]) - 1) AS j
MATCH (event) WHERE elementId(event) = $events[i][j]
CREATE (video)-[:IN_STORY_EVENT {primary: j = 0, rank: $ranks[i][j]}]->(event)
