MATCH (brief:Brief)
RETURN brief.made_at.epochSeconds AS made_at, brief.until.epochSeconds AS until,
       brief.anchors AS anchors, brief.news AS news
ORDER BY brief.made_at
