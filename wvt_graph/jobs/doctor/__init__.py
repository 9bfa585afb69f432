"""Checks a workspace without changing it."""

from wvt_graph.jobs.doctor.run import doctor

__all__ = ["doctor"]
