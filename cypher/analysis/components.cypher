// Step 5 of both algorithms. Each of $seeds that is in no subgraph yet starts one, and marks its
// members. DISTINCT lets the planner use a pruning breadth-first search, which visits each once.
UNWIND $seeds AS node
MATCH (seed) WHERE elementId(seed) = node
CALL (seed) {
  WITH seed WHERE seed.component IS NULL
  MATCH walk = (seed)-[:SIMILAR_TO*0..]-(member)
  WHERE all(event IN nodes(walk) WHERE event.slot >= $first_slot AND NOT event:StaleEvent)
  WITH DISTINCT seed, member
  SET member.component = elementId(seed)
  RETURN member
}
RETURN collect({event: elementId(member), component: node})
