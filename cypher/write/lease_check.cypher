// The lock lasts until the commit, so the lease cannot change hands in between.
MATCH (header:Wvt)
SET header.name = header.name
RETURN coalesce(header.writer = $token, false)
