// Deletes the stories with these ids, but not the node whose element id is $spared.
MATCH (story:Story)
WHERE story.id IN $ids AND elementId(story) <> $spared
OPTIONAL MATCH (story)-[:HAS_EVENT]->(event:StoryEvent)
DETACH DELETE event, story
