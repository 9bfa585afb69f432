// Its energy over time
// Between the quotes, put a topic's id or part of its name. Left empty: the most salient topic.
WITH '' AS wanted
MATCH (topic:Topic)
WHERE topic.id = wanted OR toLower(topic.name) CONTAINS toLower(wanted)
WITH topic ORDER BY topic.saliency DESC, topic.id LIMIT 1
WITH topic, COLLECT { UNWIND topic.slot_energies AS energy RETURN max(energy) }[0] AS peak
UNWIND range(0, size(topic.slot_starts) - 1) AS i
WITH topic, i, peak, topic.slot_energies[i] AS energy
RETURN topic.name AS topic, date(topic.slot_starts[i]) AS slot, topic.slot_sizes[i] AS videos,
       round(energy, 2) AS energy,
       left('████████████████████', toInteger(ceil(20 * energy / (peak + 1e-9)))) AS chart
