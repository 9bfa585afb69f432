// The events from $first_slot on, each with its videos, its links forward and its path's next step.
MATCH (event:Event) WHERE event.slot >= $first_slot
OPTIONAL MATCH (topic:Topic)-[has:HAS_EVENT]->(event)
RETURN elementId(event) AS node, event.id AS id, event.slot AS slot,
       event.popularity AS popularity, event.saliency AS saliency,
       topic.id AS topic_id, has.on_path AS on_path,
       [(video)-[member:IN_EVENT]->(event) | {id: video.id, primary: member.primary}] AS members,
       [(event)-[link:SIMILAR_TO]->(target:Event) |
         {link: elementId(link), to: target.id, weight: link.weight, densified: link.densified}
       ] AS links,
       [(event)-[step:NEXT]->(target:Event) | {to: target.id, weight: step.weight}] AS steps
