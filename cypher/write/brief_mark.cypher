// The brief before this one stays however old it is: `--again` starts from it.
CALL () {
  MATCH (old:Brief)
  WITH old ORDER BY old.made_at DESC SKIP 1
  WITH old WHERE old.until < $until - duration({days: $memory_days})
  DETACH DELETE old
}
CREATE (:Brief {made_at: $made_at, until: $until, anchors: $anchors, news: $news})
