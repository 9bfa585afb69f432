MATCH (header:Wvt {writer: $token})
SET header.writer_until = datetime.realtime() + duration({seconds: $seconds})
