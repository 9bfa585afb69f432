MATCH (video:Video {id: $id})-[copy:NEAR_DUPLICATE_OF]-(other:Video)
WITH other, copy, endNode(copy) = other AS earlier
ORDER BY earlier DESC, other.published_at, other.id LIMIT $limit
RETURN other.id AS id, earlier, [i IN range(0, size(copy.starts) - 1) | CASE WHEN earlier THEN {
  start: copy.earlier_starts[i], end: copy.earlier_ends[i],
  query_start: copy.starts[i], query_end: copy.ends[i], score: copy.scores[i]
} ELSE {
  start: copy.starts[i], end: copy.ends[i],
  query_start: copy.earlier_starts[i], query_end: copy.earlier_ends[i], score: copy.scores[i]
} END] AS segments
