MATCH (correction:Correction) WHERE correction.id IN $ids
DETACH DELETE correction
