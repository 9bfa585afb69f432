// Strikes $ids (a map) from the lists that name videos.
CALL () {
  MATCH (alert:Alert) WHERE any(id IN alert.videos WHERE $ids[id])
  SET alert.videos = [id IN alert.videos WHERE $ids[id] IS NULL]
}
CALL () {
  MATCH (brief:Brief) WHERE any(id IN brief.anchors WHERE $ids[id])
  SET brief.anchors = [id IN brief.anchors | CASE WHEN $ids[id] THEN '' ELSE id END]
}
