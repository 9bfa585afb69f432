"""The `wvt` command: parses options, calls the public API, prints."""
