// What a store built by the importer takes over, the writer's lease included.
MATCH (header:Wvt)
RETURN header.name AS name, header.workspace AS workspace, header.home AS home,
       header.version AS version, header.settings AS settings, header.writer AS writer,
       header.writer_purpose AS writer_purpose, header.writer_host AS writer_host,
       header.writer_pid AS writer_pid
