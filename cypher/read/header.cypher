// The node that says whose graph this is, and what produced its result.
MATCH (header:Wvt)
RETURN header.workspace AS workspace, header.home AS home, header.schema AS schema,
       header.version AS version, header.settings AS settings, header.closed_slot AS closed_slot,
       header.release AS release
