// Why is a video in its topic?
// Between the quotes, put a video's id. Left empty: the most salient topic's most watched video.
WITH '' AS wanted
CALL (wanted) {
  MATCH (video:Video {id: wanted})
  RETURN video
  UNION
  MATCH (topic:Topic) WHERE wanted = ''
  WITH topic ORDER BY topic.saliency DESC, topic.id LIMIT 1
  MATCH (topic)-[:HAS_EVENT]->(:Event)<-[:IN_EVENT {primary: true}]-(video:Video)
  RETURN video ORDER BY coalesce(video.views, -1) DESC, video.id LIMIT 1
}
MATCH membership = (video)-[member:IN_EVENT]->(event:Event)
OPTIONAL MATCH holder = (topic:Topic)-[:HAS_EVENT]->(event)
RETURN video.title AS video, topic.name AS topic, member.terms AS `by terms`,
       member.by_footage AS `by footage`, round(member.score, 2) AS score, membership, holder,
       [path = (video)-[:TAGGED|SHOWS]->()<-[:HAS_TAG|HAS_KEYFRAME]-(event) | path] AS shared
ORDER BY member.primary DESC, member.score DESC
