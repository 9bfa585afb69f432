// Takes videos out of their events, each with an even share of the event's popularity.
// Returns the topics of those events.
UNWIND $ids AS id
MATCH (video:Video {id: id})-[member:IN_EVENT]->(event:Event)
USING INDEX SEEK video:Video(id)
CREATE (video)-[aside:SET_ASIDE]->(event)
SET aside = properties(member), aside.was = 'IN_EVENT'
DELETE member
WITH DISTINCT event
CALL (event) {
  MATCH (event)<-[:IN_EVENT]-(video:Video)
  RETURN count(video) AS kept, min(video.published_at) AS first, max(video.published_at) AS last
}
WITH event, kept, first, last, toFloat(kept) / event.size AS share
CREATE (original:Original)-[:ORIGINAL_OF]->(event)
SET original = event {.name, .size, .start, .end, .popularity, .saliency}
SET event += {
  corrected: 'moved', size: kept, start: coalesce(first, event.start), end: coalesce(last, event.end),
  popularity: share * event.popularity, saliency: share * event.saliency
}
FOREACH (_ IN CASE WHEN kept = 0 THEN [1] END | REMOVE event:Event SET event:HiddenEvent)
WITH event
MATCH (topic:Topic)-[:HAS_EVENT]->(event)
RETURN collect(DISTINCT topic.id)
