UNWIND range(0, $count - 1) AS i
MERGE (cluster:NDKCluster {id: $cluster[i]})
SET cluster += {
  name: $name[i], size: $size[i], first_video: $first_video[i], second: $second[i],
  first_seen: datetime.fromEpochMillis($first_seen[i]), picture: $picture[i]
}
