// What is about to take off?
// Topics that are still small and growing, with their videos in each of the last slots.
MATCH (topic:Topic {kind: 'potential-hot'})
WITH topic ORDER BY topic.outlook DESC, topic.id LIMIT 20
RETURN topic.name AS topic, topic.id AS id, topic.slot_sizes[-5..] AS `latest slots`,
       round(topic.outlook, 1) AS outlook, date(topic.start) AS since
