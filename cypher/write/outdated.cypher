MATCH (header:Wvt)
SET header.outdated = $outdated
