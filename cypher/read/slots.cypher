MATCH (slot:Slot)
RETURN slot.number AS slot, slot.videos AS videos, slot.views AS views, slot.thin AS thin,
       slot.alpha AS alpha, slot.beta AS beta
ORDER BY slot
