SHOW FULLTEXT INDEXES YIELD name WHERE name = 'wvt_search'
RETURN name
