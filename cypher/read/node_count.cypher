// Everything but the header, including what others added.
CALL () { MATCH (node) RETURN count(node) AS nodes }
CALL () { MATCH (header:Wvt) RETURN count(header) AS headers }
RETURN nodes - headers
