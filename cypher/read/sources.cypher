MATCH (source:Source)
RETURN DISTINCT source.name AS name, source.format AS format, source.rows AS rows,
       source.sha256 AS sha256
ORDER BY name, sha256
