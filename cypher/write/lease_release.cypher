MATCH (header:Wvt)
SET header.name = header.name  // locks the node before it is read
WITH header WHERE header.writer = $token
REMOVE header.writer, header.writer_purpose, header.writer_host, header.writer_pid,
       header.writer_until, header.committing_until
