// Tells readers to wait. It runs out, in case the writer is killed before it can clear it.
MATCH (header:Wvt {writer: $token})
SET header.committing_until =
  CASE WHEN $committing THEN datetime.realtime() + duration({seconds: 10}) END
