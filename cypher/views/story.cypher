MATCH held = (:Story {id: $id})-[:HAS_EVENT]->(event:StoryEvent)
OPTIONAL MATCH arrow = (event)-[:LEADS_TO|HAS_KEYFRAME]->()
RETURN held, arrow
