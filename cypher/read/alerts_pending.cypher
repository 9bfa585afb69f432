MATCH (alert:Alert {delivery: 'pending'})
WITH alert ORDER BY alert.slot_start, alert.weight DESC, alert.id
RETURN collect(alert.id)
