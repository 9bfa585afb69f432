UNWIND range(0, $count - 1) AS i
MERGE (slot:Slot {number: $slot[i]})
SET slot += {
  name: $name[i], start: datetime.fromEpochMillis($start[i]),
  end: datetime.fromEpochMillis($end[i]), videos: $videos[i], views: $views[i],
  thin: $thin[i],
  alpha: $alpha[i], beta: $beta[i]
}
