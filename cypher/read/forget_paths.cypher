// Every file that was ingested. One whose ingest was interrupted has no Source yet.
CALL () {
  MATCH (source:Source) RETURN source.path AS path
  UNION
  MATCH (video:Video) UNWIND video.sources AS path RETURN path
}
RETURN collect(path)
