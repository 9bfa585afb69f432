UNWIND $files AS file
MERGE (source:Source {path: file.path, sha256: file.sha256})
SET source.name = file.name, source.format = file.format, source.rows = file.rows
