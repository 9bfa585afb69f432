"""Fetches, starts and stops the Neo4j that belongs to a workspace."""

from wvt_graph.server.local import LocalServer, ServerStatus

__all__ = ["LocalServer", "ServerStatus"]
