// What could be known when the slot closed, for a backtest to judge.
MATCH (slot:Slot {number: $slot})
SET slot.living = $living, slot.grown = $grown, slot.promising = $promising
