// Algorithm 1, step 6a: events of adjacent slots that both link strongly back to one earlier event.
MATCH (source)<-[first:SIMILAR_TO]-(:DraftEvent)-[second:SIMILAR_TO]->(target)
WHERE first.weight >= $strong AND second.weight >= $strong AND target.slot = source.slot + 1
WITH source, target,
     max(CASE WHEN first.weight < second.weight THEN first.weight ELSE second.weight END) AS support
RETURN elementId(source) AS source, elementId(target) AS target, support
