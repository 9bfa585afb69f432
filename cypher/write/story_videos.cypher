// Each video has one primary row, whose event is null if it is in none.
MATCH (story) WHERE elementId(story) = $story
UNWIND range(0, $count - 1) AS i
MATCH (video:Video {id: $video[i]})
USING INDEX SEEK video:Video(id)
FOREACH (_ IN CASE WHEN $primary[i] THEN [1] ELSE [] END |
  CREATE (video)-[:IN_STORY {in_event: $event[i] IS NOT NULL}]->(story)
)
WITH video, i WHERE $event[i] IS NOT NULL
MATCH (event) WHERE elementId(event) = $event[i]
CREATE (video)-[:IN_STORY_EVENT {primary: $primary[i], rank: $rank[i]}]->(event)
