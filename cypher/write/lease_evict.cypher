// Ends the open transactions of a writer that lost its lease.
SHOW TRANSACTIONS YIELD transactionId AS id, metaData WHERE metaData.wvt_writer = $token
TERMINATE TRANSACTIONS id YIELD message
RETURN message
