// Marks count too, in case someone has deleted a Correction node by hand.
RETURN EXISTS { (:Correction) } OR EXISTS { (:Original) }
