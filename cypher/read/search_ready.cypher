// After a large load the index fills for minutes, and a search alone gives up after half of one.
CALL db.awaitIndex('wvt_search', 86400)
