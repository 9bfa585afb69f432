// Notes, on one of its hidden videos, each topic that was at least half theirs.
MATCH (video:ForgottenVideo)-[:IN_EVENT {primary: true}]->(:Event)<-[:HAS_EVENT]-(topic:Topic)
WITH topic, collect(video) AS videos WHERE 2 * size(videos) >= topic.size
WITH topic, head(videos) AS video
SET video.topic = topic.id
