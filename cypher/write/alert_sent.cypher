MATCH (alert:Alert {id: $id})
SET alert.delivery = 'sent'
