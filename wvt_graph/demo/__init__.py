"""A sample corpus of invented subjects, for `wvt demo` and for tests."""

from wvt_graph.demo.run import run_demo

__all__ = ["run_demo"]
