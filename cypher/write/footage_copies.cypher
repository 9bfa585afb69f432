// The lists run in step, one entry an aligned segment.
UNWIND range(0, $count - 1) AS i
MATCH (video:Video {id: $video[i]}) USING INDEX SEEK video:Video(id)
MATCH (other:Video {id: $other[i]}) USING INDEX SEEK other:Video(id)
CREATE (video)-[:NEAR_DUPLICATE_OF {
  score: $best[i], seconds: $seconds[i], starts: $start[i], ends: $end[i],
  earlier_starts: $other_start[i], earlier_ends: $other_end[i], scores: $score[i]
}]->(other)
