// What is hot now?
// The ten hottest topics, each with its three latest events. For more questions, open the
// bookmark in the sidebar.
MATCH (topic:Topic)
WITH topic ORDER BY topic.heat DESC, topic.saliency DESC, topic.id LIMIT 10
CALL (topic) {
  MATCH path = (topic)-[:HAS_EVENT {on_path: true}]->(event:Event)
  RETURN path ORDER BY event.slot DESC LIMIT 3
}
RETURN topic.name AS topic, round(topic.heat, 1) AS heat, topic.status AS status, path
