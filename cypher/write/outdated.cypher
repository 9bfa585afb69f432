MATCH (header:Wvt)
SET header.outdated = true
