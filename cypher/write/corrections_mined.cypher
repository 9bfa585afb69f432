// A discovery has read the corpus without what these ignore.
MATCH (correction:Correction {kind: 'ignore'})
SET correction.state = 'in force'
