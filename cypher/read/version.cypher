// A read is consistent if this row is the same before and after it, and `committing` is false.
MATCH (header:Wvt)
RETURN header.version AS version,
       coalesce(header.committing_until > datetime.realtime(), false) AS committing
