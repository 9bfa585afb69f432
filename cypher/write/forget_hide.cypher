// `mined` tells this run, or the one that finishes it, that the result has counted the video.
MATCH (header:Wvt)
UNWIND $node AS node
MATCH (video) WHERE elementId(video) = node
REMOVE video:Video
SET video:ForgottenVideo,
    video.mined = header.settings IS NOT NULL
      AND (NOT coalesce(header.outdated, false) OR EXISTS { (video)-[:IN_EVENT]->(:Event) })
