"""Every query, one to a file."""
