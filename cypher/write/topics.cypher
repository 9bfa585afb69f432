// A topic whose id comes back gets its old node back.
CALL () {
  UNWIND $id AS id
  MATCH (topic:FormerTopic {id: id})
  USING INDEX SEEK topic:FormerTopic(id)
  REMOVE topic:FormerTopic
  SET topic:Topic
  WITH topic
  MATCH (topic)-[merged:MERGED_INTO]->()
  DELETE merged
}
UNWIND range(0, $count - 1) AS i
MERGE (topic:Topic {id: $id[i]})
SET topic += {
  name: $name[i], terms: $terms[i], focus: $focus[i], size: $size[i], saliency: $saliency[i],
  confidence: $confidence[i], energy: $energy[i], vitality: $vitality[i], heat: $heat[i],
  outlook: $outlook[i], status: $status[i], kind: $kind[i], provisional: $provisional[i],
  slot_starts: [start IN $slot_starts[i] | datetime.fromEpochMillis(start)],
  slot_sizes: $slot_sizes[i], slot_support: $slot_support[i], slot_energies: $slot_energies[i]
}
