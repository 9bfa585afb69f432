// Takes the lease if it is free, has run out or is $abandoned. Returns who held it before.
MATCH (header:Wvt)
SET header.name = header.name  // locks the node before it is read
WITH header, header.writer AS token, header.writer_purpose AS purpose,
     header.writer_host AS host, header.writer_pid AS pid,
     header.writer IS NULL OR coalesce(header.writer_until < datetime.realtime(), false)
       OR coalesce(header.writer = $abandoned, false) AS taken
CALL (header, taken) {
  WITH header WHERE taken
  SET header.writer = $token, header.writer_purpose = $purpose, header.writer_host = $host,
      header.writer_pid = $pid, header.committing_until = null,
      header.writer_until = datetime.realtime() + duration({seconds: $seconds})
}
RETURN taken, token, purpose, host, pid
