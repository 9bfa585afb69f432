// Some topics, events or alerts are hidden, though no correction hides them.
// In Neo4j Browser, take `Hidden` off their labels. Then run `wvt discover`.
MATCH (node:HiddenTopic|HiddenEvent|HiddenAlert) WHERE NOT EXISTS { (node)<-[:ORIGINAL_OF]-() }
RETURN node.id
