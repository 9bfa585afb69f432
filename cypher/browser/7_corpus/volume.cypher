// Videos in each slot
// A thin slot has far fewer than usual, as after a failed pull.
MATCH (slot:Slot)
WITH collect(slot) AS slots, max(slot.videos) AS most
UNWIND slots AS slot
WITH slot, most ORDER BY slot.number DESC
RETURN slot.name AS slot, slot.videos AS videos, slot.thin AS thin,
       left('████████████████████', toInteger(ceil(20.0 * slot.videos / most))) AS chart
