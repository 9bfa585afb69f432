UNWIND range(0, $count - 1) AS i
MATCH (:Video {id: $video[i]})-[copy:NEAR_DUPLICATE_OF]->(:Video {id: $other[i]})
DELETE copy
