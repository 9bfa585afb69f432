UNWIND range(0, $count - 1) AS i
MATCH ()-[link]->() WHERE elementId(link) = $link[i]
SET link = {
  weight: $weight[i], text: $text[i], visual: $visual[i], densified: $densified[i], terms: $terms[i]
}
