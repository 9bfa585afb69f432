// Some videos have events, but not exactly one that is primary.
// Run `wvt discover`.
MATCH (video:Video)-[member:IN_EVENT]->(:Event)
WITH video, sum(toInteger(member.primary)) AS primaries WHERE primaries <> 1
RETURN video.id
