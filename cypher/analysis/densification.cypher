// Events of adjacent slots that both link strongly back to one earlier event among $nodes.
UNWIND $nodes AS node
MATCH (origin) WHERE elementId(origin) = node
MATCH (source)<-[first:SIMILAR_TO]-(origin)-[second:SIMILAR_TO]->(target:!StaleEvent)
WHERE first.weight >= $strong AND second.weight >= $strong AND target.slot = source.slot + 1
  AND NOT source:StaleEvent
WITH source, target,
     max(CASE WHEN first.weight < second.weight THEN first.weight ELSE second.weight END) AS support
RETURN collect({source: elementId(source), target: elementId(target), support: support})
