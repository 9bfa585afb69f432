// The size of some events is not the number of their videos.
// Run `wvt discover`.
MATCH (event:Event) WHERE event.size <> COUNT { (event)<-[:IN_EVENT]-() }
RETURN event.id
