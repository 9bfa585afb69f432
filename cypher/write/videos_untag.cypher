UNWIND $ids AS id
MATCH (video:Video {id: id})-[tagged:TAGGED]->(tag:Tag)
USING INDEX SEEK video:Video(id)
DELETE tagged
RETURN collect(DISTINCT tag.name)
