"""How results leave wvt as files and as text."""
