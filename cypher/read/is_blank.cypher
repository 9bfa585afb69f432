// Whether the header is the only node, drafts aside.
RETURN COUNT { () } = 1 + COUNT { (:DraftEvent) }
