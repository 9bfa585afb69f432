"""A sample corpus of invented subjects, for `wvt demo` and for tests."""
