// What keeps coming back?
// A return is a slot with videos after two without.
MATCH (topic:Topic {kind: 'evolution-hot'})
WITH topic ORDER BY topic.saliency DESC, topic.id LIMIT 20
WITH topic, topic.slot_sizes AS sizes
RETURN topic.name AS topic, topic.id AS id, topic.size AS videos,
       [i IN range(2, size(sizes) - 1) WHERE sizes[i] > 0 AND sizes[i - 1] + sizes[i - 2] = 0
         | toString(date(topic.slot_starts[i]))] AS returns,
       date(topic.start) AS first, date(topic.end) AS last
