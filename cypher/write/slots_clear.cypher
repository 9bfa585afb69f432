MATCH (slot:Slot)
DETACH DELETE slot
