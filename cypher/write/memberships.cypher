UNWIND range(0, $count - 1) AS i
MATCH (event) WHERE elementId(event) = $event[i]
MATCH (video:Video {id: $video[i]})
USING INDEX SEEK video:Video(id)
CREATE (video)-[:IN_EVENT {
  score: $score[i], primary: $primary[i], terms: $terms[i], by_footage: $by_footage[i]
}]->(event)
