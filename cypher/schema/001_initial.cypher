CREATE INDEX wvt_video_time IF NOT EXISTS FOR (n:Video) ON (n.published_at);
CREATE INDEX wvt_video_channel IF NOT EXISTS FOR (n:Video) ON (n.channel_key);
// Not unique: while results are swapped, an id passes from one node to another.
CREATE INDEX wvt_event IF NOT EXISTS FOR (n:Event) ON (n.id);
CREATE INDEX wvt_event_slot IF NOT EXISTS FOR (n:Event) ON (n.slot);
CREATE INDEX wvt_topic_status IF NOT EXISTS FOR (n:Topic) ON (n.status);
CREATE INDEX wvt_former_topic IF NOT EXISTS FOR (n:FormerTopic) ON (n.id);
CREATE INDEX wvt_alert_slot IF NOT EXISTS FOR (n:Alert) ON (n.slot_start);
CREATE INDEX wvt_alert_delivery IF NOT EXISTS FOR (n:Alert) ON (n.delivery);
CREATE INDEX wvt_video_reel IF NOT EXISTS FOR (n:Video) ON (n.reel);
// Each of these waits for its index, while those above fill in the background.
CREATE CONSTRAINT wvt_header IF NOT EXISTS FOR (n:Wvt) REQUIRE n.name IS UNIQUE;
CREATE CONSTRAINT wvt_video IF NOT EXISTS FOR (n:Video) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT wvt_tag IF NOT EXISTS FOR (n:Tag) REQUIRE n.name IS UNIQUE;
CREATE CONSTRAINT wvt_topic IF NOT EXISTS FOR (n:Topic) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT wvt_slot IF NOT EXISTS FOR (n:Slot) REQUIRE n.number IS UNIQUE;
CREATE CONSTRAINT wvt_alert IF NOT EXISTS FOR (n:Alert) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT wvt_cluster IF NOT EXISTS FOR (n:NDKCluster) REQUIRE n.id IS UNIQUE;
// Neo4j's importer leaves out an empty list.
MATCH (video:Video) WHERE video.tags IS NULL
CALL (video) { SET video.tags = [] } IN TRANSACTIONS;
MATCH (node:Event|Topic) WHERE node.terms IS NULL
CALL (node) { SET node.terms = [] } IN TRANSACTIONS;
