UNWIND range(0, $count - 1) AS i
MATCH ()-[link]->() WHERE elementId(link) = $link[i]
SET link.jaccard = $jaccard[i]
