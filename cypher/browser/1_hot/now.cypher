// What is hot now?
// The hottest topics and their latest events. The star in the sidebar has more questions.
MATCH (topic:Topic)
WITH topic ORDER BY topic.heat DESC, topic.saliency DESC, topic.id LIMIT 8
CALL (topic) {
  MATCH path = (topic)-[:HAS_EVENT {on_path: true}]->(event:Event)
  RETURN path ORDER BY event.slot DESC LIMIT 2
}
RETURN topic.name AS topic, round(topic.heat, 1) AS heat, topic.status AS status, path
