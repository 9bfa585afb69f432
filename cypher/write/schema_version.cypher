MATCH (header:Wvt)
SET header.schema = $schema
