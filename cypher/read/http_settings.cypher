// Where the server says that its Browser is. Only administrators get a row.
SHOW SETTINGS YIELD name, value
WHERE name STARTS WITH 'server.http'
RETURN name, value
