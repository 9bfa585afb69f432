UNWIND $ids AS id
MATCH (topic:Topic {id: id})-[:HAS_EVENT]->(event:Event)
USING INDEX SEEK topic:Topic(id)
WITH id, event, COUNT { (event)<-[:IN_EVENT {primary: true}]-() } AS videos
RETURN id, event.slot AS slot, sum(videos) AS size, round(sum(event.saliency), 6) AS support
ORDER BY id, slot
