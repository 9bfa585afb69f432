MATCH (event:Event {id: $id})
MATCH tie = (event)-[:IN_EVENT|HAS_TAG|HAS_KEYFRAME|HAS_EVENT|NEXT]-()
RETURN tie
