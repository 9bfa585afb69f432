CREATE CONSTRAINT wvt_header IF NOT EXISTS FOR (n:Wvt) REQUIRE n.name IS UNIQUE;
CREATE CONSTRAINT wvt_video IF NOT EXISTS FOR (n:Video) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT wvt_tag IF NOT EXISTS FOR (n:Tag) REQUIRE n.name IS UNIQUE;
CREATE INDEX wvt_video_time IF NOT EXISTS FOR (n:Video) ON (n.published_at);
// Not unique: while results are swapped, an id passes from one node to another.
CREATE INDEX wvt_event IF NOT EXISTS FOR (n:Event) ON (n.id);
CREATE INDEX wvt_event_slot IF NOT EXISTS FOR (n:Event) ON (n.slot);
CREATE CONSTRAINT wvt_topic IF NOT EXISTS FOR (n:Topic) REQUIRE n.id IS UNIQUE;
CREATE INDEX wvt_former_topic IF NOT EXISTS FOR (n:FormerTopic) ON (n.id);
CREATE CONSTRAINT wvt_slot IF NOT EXISTS FOR (n:Slot) REQUIRE n.number IS UNIQUE;
CREATE CONSTRAINT wvt_cluster IF NOT EXISTS FOR (n:NDKCluster) REQUIRE n.id IS UNIQUE;
CREATE INDEX wvt_video_reel IF NOT EXISTS FOR (n:Video) ON (n.reel);
CALL db.awaitIndexes();
