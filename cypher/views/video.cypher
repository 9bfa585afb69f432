MATCH (video:Video {id: $id})
OPTIONAL MATCH tie = (video)-[:IN_EVENT|TAGGED|SHOWS|NEAR_DUPLICATE_OF]-()
RETURN video, tie
