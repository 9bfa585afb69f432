// A discovery has read the corpus without what these ignore.
MATCH (correction:Correction {state: 'waiting'})
SET correction.state = 'in force'
