// Whether the header is the only node.
MATCH (node)
RETURN count(node) = 1
