MATCH (header:Wvt)
SET header.version = header.version + 1, header += $changes
