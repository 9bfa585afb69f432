UNWIND range(0, $count - 1) AS i
MATCH (event) WHERE elementId(event) = $event[i]
SET event.popularity = $popularity[i], event.saliency = $saliency[i]
