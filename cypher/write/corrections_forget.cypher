// Corrections keep no id of a forgotten video, nor the name of a topic that had no others.
// A blank takes the place of a moved one, so that the loss is reported.
MATCH (correction:Correction) WHERE correction.kind <> 'ignore'
WITH correction, [id IN correction.anchors WHERE $forgotten[id] IS NULL] AS anchors,
     [id IN correction.other_anchors WHERE $forgotten[id] IS NULL] AS other_anchors,
     [id IN correction.videos | CASE WHEN $forgotten[id] THEN '' ELSE id END] AS videos
SET correction += {
  anchors: anchors, other_anchors: other_anchors, videos: videos,
  name: CASE WHEN [] IN [anchors, other_anchors] OR videos = ['']
    THEN 'A correction of forgotten videos' ELSE correction.name END
}
