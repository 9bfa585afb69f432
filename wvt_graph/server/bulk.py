"""Builds a whole store with Neo4j's importer, which is several times faster than transactions."""

import shutil
from collections.abc import Mapping
from uuid import uuid4

import polars as pl

from wvt_graph.errors import ServerError
from wvt_graph.model import TEXTS, TIME
from wvt_graph.progress import Progress
from wvt_graph.server.admin import run_admin
from wvt_graph.server.local import LocalServer

SEPARATOR = "\x1f"  # between the texts of a list, so none may hold it
_DATABASE = "neo4j"
_TYPES = {pl.Int64: ":long", pl.Boolean: ":boolean", TIME: ":datetime", TEXTS: ":string[]"}


class BulkStore:
    """A store that is built beside the running server, and then takes its graph's place."""

    def __init__(self, server: LocalServer) -> None:
        self._server = server
        # A folder of its own, since the importer of a killed run may still be at work.
        self._folder = server.files.root / "bulk" / uuid4().hex

    def build(self, nodes: Mapping[str, pl.DataFrame], links: Mapping[str, pl.DataFrame]) -> None:
        """Nodes are numbered through all labels, in order. Links are pairs of those numbers."""
        self.discard()
        try:
            (self._folder / "conf").mkdir(parents=True)
            (self._folder / "conf" / "neo4j.conf").write_text("db.tx_log.preallocate=false\n")
            self._import([*self._write_nodes(nodes), *self._write_links(links)])
        except OSError as error:
            raise ServerError(f"Cannot write to {self._folder}: {error}") from error

    def replace_graph(self, progress: Progress) -> None:
        """Restart the server on the new store. Killed at any point, it has the old or none."""
        data, built = self._server.files.data, self._folder / "data"
        with self._server.stopped(progress):
            keep = shutil.ignore_patterns(_DATABASE)
            shutil.copytree(data, built, ignore=keep, dirs_exist_ok=True)
            data.rename(self._folder / "replaced")
            built.rename(data)
        self._server.start(progress)

    def discard(self) -> None:
        shutil.rmtree(self._folder.parent, ignore_errors=True)

    def _write_nodes(self, nodes: Mapping[str, pl.DataFrame]) -> list[str]:
        first = 0
        for label, frame in nodes.items():
            typed = frame.select(_column(name, dtype) for name, dtype in frame.schema.items())
            typed.with_row_index(":ID", first).write_csv(self._folder / f"{label}.csv")
            first += frame.height
        return [f"--nodes={label}={label}.csv" for label in nodes]

    def _write_links(self, links: Mapping[str, pl.DataFrame]) -> list[str]:
        for kind, frame in links.items():
            ends = dict(zip(frame.columns, (":START_ID", ":END_ID"), strict=True))
            frame.rename(ends).write_csv(self._folder / f"{kind}.csv")
        return [f"--relationships={kind}={kind}.csv" for kind in links]

    def _import(self, files: list[str]) -> None:
        run_admin(
            self._folder,
            *("database", "import", "full", _DATABASE, *files, "--id-type=actual"),
            *("--multiline-fields=true", f"--array-delimiter=U+{ord(SEPARATOR):04X}"),
        )


def _column(name: str, dtype: pl.DataType) -> pl.Expr:
    column = pl.col(name)
    if dtype == TEXTS:
        column = column.list.join(SEPARATOR)
    elif dtype == TIME:
        column = column.dt.strftime("%FT%T%.3fZ")
    return column.alias(name + next((kind for one, kind in _TYPES.items() if dtype == one), ""))
