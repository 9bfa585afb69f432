// The size of some stories is not the number of their videos.
// Run `wvt structure` for each again.
MATCH (story:Story) WHERE story.size <> COUNT { (story)<-[:IN_STORY]-() }
RETURN story.name
