// Keeps all that a correction may change of a topic, and nothing that an analyst has added.
UNWIND $ids AS id
MATCH (topic:Topic {id: id})
USING INDEX SEEK topic:Topic(id)
CREATE (original:Original)-[:ORIGINAL_OF]->(topic)
SET original = topic {
  .name, .size, .start, .end, .saliency, .energy, .vitality, .heat, .outlook, .status, .kind,
  .provisional, .slot_starts, .slot_sizes, .slot_support, .slot_energies
}
