UNWIND range(0, $count - 1) AS i
MATCH (video) WHERE elementId(video) = $node[i]
SET video.sources = $others[i]
