"""The viewer, its one-file report, and the read-only HTTP API."""
