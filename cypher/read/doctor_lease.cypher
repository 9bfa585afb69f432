MATCH (header:Wvt) WHERE header.writer_until > datetime.realtime()
RETURN header.writer_purpose AS purpose, header.writer_host AS host, header.writer_pid AS pid
