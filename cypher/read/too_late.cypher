// How many videos before $end no slot has counted.
CALL () { MATCH (video:Video) WHERE video.published_at < $end RETURN count(video) AS stored }
CALL () { MATCH (slot:Slot) WHERE slot.end <= $end RETURN sum(slot.videos) AS counted }
RETURN stored - counted
