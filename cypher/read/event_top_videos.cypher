UNWIND $ids AS id
MATCH (event:Event {id: id}) USING INDEX SEEK event:Event(id)
RETURN id, COLLECT {
  MATCH (event)<-[member:IN_EVENT]-(video:Video)
  RETURN video.id
  ORDER BY member.primary DESC, coalesce(video.views, -1) DESC, member.score DESC, video.id LIMIT 1
}[0] AS video
