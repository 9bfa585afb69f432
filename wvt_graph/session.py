"""An open workspace: its folder, its graph, and the right to write to it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from wvt_graph.errors import DisconnectedError, GraphError, ServerError
from wvt_graph.home import workspace_id
from wvt_graph.progress import Progress
from wvt_graph.server import LocalServer
from wvt_graph.settings import Connection, Settings, resolve_settings
from wvt_graph.store.graph import Graph
from wvt_graph.store.schema import check_readable, prepare, stored_settings
from wvt_graph.store.writer import Writer, hold_lease

# What Neo4j answers to everything once a write has failed, as on a full disk.
_HALTED = "needs to be restarted"


class Session:
    """Connects at first need, starting the workspace's own server unless another is named."""

    def __init__(self, home: Path, external: Connection | None, progress: Progress) -> None:
        self.home = home
        self.external = external
        self.progress = progress
        self.server = LocalServer(home)
        self._graph: Graph | None = None

    @property
    def graph(self) -> Graph:
        if self._graph is None:
            try:
                self._graph = self._open()
            except GraphError as error:
                if self.external or _HALTED not in str(error):
                    raise
                self.server.kill()
                self._graph = self._open()
        return self._graph

    def _open(self) -> Graph:
        graph = Graph(self.external or self.server.start(self.progress))
        try:
            check_readable(graph)
        except BaseException:
            graph.close()
            raise
        return graph

    def close(self) -> None:
        if self._graph is not None:
            self._graph.close()
            self._graph = None

    def settings(self, options: Mapping[str, Any] | None = None) -> Settings:
        """A wrong option is reported before any server is fetched or started."""
        named = resolve_settings(self.home, options or {})
        if self.external is None and not self.server.files.root.exists():
            return named
        return resolve_settings(self.home, options or {}, stored_settings(self.graph))

    @contextmanager
    def writing(self, purpose: str) -> Iterator[Writer]:
        identity = workspace_id(self.home)
        try:
            prepare(self.graph, identity, str(self.home))
            with hold_lease(self.graph, purpose) as writer:
                yield writer
        except DisconnectedError:
            self.close()  # so that the next call restarts the server
            raise
        except GraphError as error:
            if self.external or not self.server.is_disk_full:
                raise
            self.close()
            self.server.kill()
            raise ServerError(
                f"The disk of {self.home} is full. Make room, then run the command again."
            ) from error
