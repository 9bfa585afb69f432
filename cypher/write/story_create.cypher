// Arrows and keyframes name their events by their places in $events.
CREATE (story:Story $story)
WITH story
CALL (story) {
  UNWIND $events AS properties
  CREATE (story)-[:HAS_EVENT]->(event:StoryEvent)
  SET event = properties
  RETURN collect(event) AS events
}
CALL (events) {
  UNWIND $arrows AS arrow
  WITH arrow, events[arrow.source] AS earlier, events[arrow.target] AS later
  CREATE (earlier)-[leads:LEADS_TO]->(later)
  SET leads = arrow.properties
}
CALL (events) {
  UNWIND $keyframes AS keyframe
  MATCH (cluster:NDKCluster {id: keyframe.cluster})
  WITH keyframe, cluster, events[keyframe.event] AS event
  CREATE (event)-[:HAS_KEYFRAME {videos: keyframe.videos}]->(cluster)
}
RETURN elementId(story) AS story, [event IN events | elementId(event)] AS events
