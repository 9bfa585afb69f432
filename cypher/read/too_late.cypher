// How many videos from $start up to $end no slot has counted.
CALL () {
  MATCH (video:Video) WHERE $start <= video.published_at < $end RETURN count(video) AS stored
}
CALL () { MATCH (slot:Slot) WHERE slot.end <= $end RETURN sum(slot.videos) AS counted }
RETURN stored - counted
