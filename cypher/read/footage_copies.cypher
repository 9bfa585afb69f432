MATCH (video:Video)-[copy:NEAR_DUPLICATE_OF]->(other:Video)
RETURN video.id AS video, other.id AS other, copy.starts AS start, copy.ends AS end,
       copy.earlier_starts AS other_start, copy.earlier_ends AS other_end, copy.scores AS score
