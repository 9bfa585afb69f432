// Who reuses whose footage?
MATCH (copy:Video)-[shared:NEAR_DUPLICATE_OF]->(earlier:Video)
WHERE copy.channel <> earlier.channel
RETURN copy.channel AS channel, earlier.channel AS `posted after`,
       count(DISTINCT copy) AS videos, round(sum(shared.seconds)) AS seconds
ORDER BY videos DESC, seconds DESC, channel LIMIT 25
