UNWIND $slot AS slot
CREATE (event:DraftEvent {slot: slot})
RETURN collect(elementId(event))
