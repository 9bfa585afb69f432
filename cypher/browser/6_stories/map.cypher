// What happened in a story?
// Its events, and which led to which. `wvt structure` stores stories.
// Between the quotes, put a story's id or part of its name. Left empty: the largest story.
WITH '' AS wanted
MATCH (story:Story)
WHERE story.id = wanted OR toLower(story.name) CONTAINS toLower(wanted)
WITH story ORDER BY story.size DESC, story.id LIMIT 1
MATCH (story)-[:HAS_EVENT]->(event:StoryEvent)
WITH event ORDER BY event.size DESC, event.id LIMIT 60
OPTIONAL MATCH arrow = (:StoryEvent)-[:LEADS_TO]->(event)
RETURN date(event.start) AS date, event.size AS videos, event, arrow
ORDER BY date
