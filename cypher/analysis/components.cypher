// Algorithm 1, step 5. Each of $nodes that is in no subgraph yet seeds one, and marks its members.
// DISTINCT lets the planner use a pruning breadth-first search, which visits each event once.
UNWIND $nodes AS node
MATCH (seed) WHERE elementId(seed) = node
CALL (seed) {
  WITH seed WHERE seed.component IS NULL
  MATCH (seed)-[:SIMILAR_TO*0..]-(member)
  WITH DISTINCT seed, member
  SET member.component = elementId(seed)
}
RETURN node AS event, seed.component AS component
