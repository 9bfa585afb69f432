MERGE (header:Wvt {name: 'wvt'})
ON CREATE SET header.version = 0, header.schema = 0
SET header.workspace = $workspace, header.home = $home
