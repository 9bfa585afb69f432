// Constraints have indexes of the same name.
SHOW INDEXES YIELD name, type WHERE type <> 'LOOKUP' AND NOT name STARTS WITH 'wvt_'
RETURN name
