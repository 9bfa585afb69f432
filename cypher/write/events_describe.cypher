// Replaces every property, so the analysis leaves no trace.
UNWIND range(0, $count - 1) AS i
MATCH (event) WHERE elementId(event) = $event[i]
SET event = {
  id: $id[i], name: $name[i], slot: $slot[i], slot_start: datetime.fromEpochMillis($slot_start[i]),
  start: datetime.fromEpochMillis($start[i]), end: datetime.fromEpochMillis($end[i]),
  size: $size[i], popularity: $popularity[i], saliency: $saliency[i], terms: $terms[i]
}
