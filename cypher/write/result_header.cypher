MATCH (header:Wvt)
SET header.settings = $settings, header.closed_slot = $closed_slot, header.outdated = false
