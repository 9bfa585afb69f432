MATCH (slot:Slot) WHERE slot.number > $after
DETACH DELETE slot
