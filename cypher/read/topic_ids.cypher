// Those that corrections have hidden or merged away included.
MATCH (topic:Topic|HiddenTopic|FormerTopic) WHERE NOT topic:FormerTopic OR (topic)<-[:ORIGINAL_OF]-()
RETURN collect(topic.id)
