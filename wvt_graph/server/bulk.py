"""Builds a whole store with Neo4j's importer, which is several times faster than transactions."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from uuid import uuid4

import polars as pl

from wvt_graph.errors import ServerError
from wvt_graph.model import TIME
from wvt_graph.progress import Progress
from wvt_graph.server.admin import run_admin
from wvt_graph.server.local import LocalServer

SEPARATOR = "\x1f"  # between the values of a list, so no text in one may hold it
_DATABASE = "neo4j"
_TIME_FORMAT = "%FT%T%.3fZ"
_TYPES: dict[object, str] = {
    pl.String(): "string",
    pl.Int64(): "long",
    pl.Float64(): "double",
    pl.Boolean(): "boolean",
    TIME: "datetime",
}


class BulkStore:
    """A store that is built beside the running server, and then takes its graph's place."""

    def __init__(self, server: LocalServer) -> None:
        self._server = server
        # A folder of its own, since the importer of a killed run may still be at work.
        self._folder = server.files.root / "bulk" / uuid4().hex
        self._files: dict[str, str] = {}  # by the importer's option
        self._nodes = 0

    def add_nodes(self, label: str, properties: pl.DataFrame) -> pl.Series:
        """Returns the number of each node, by which relationships name it."""
        first, self._nodes = self._nodes, self._nodes + properties.height
        numbers = pl.int_range(first, self._nodes, eager=True).alias(":ID")
        self._write(f"--nodes={label}", _typed(properties).insert_column(0, numbers))
        return numbers

    def add_relationships(
        self, kind: str, sources: pl.Series, targets: pl.Series, properties: pl.DataFrame
    ) -> None:
        ends = pl.DataFrame({":START_ID": sources, ":END_ID": targets})
        self._write(f"--relationships={kind}", ends.hstack(_typed(properties).get_columns()))

    def set_aside(self, rows: pl.DataFrame) -> pl.LazyFrame:
        """The same rows, held on disk until the store is discarded."""
        path = self._folder / f"{uuid4().hex}.arrow"
        with self._writing():
            rows.write_ipc(path, compression="lz4")
        return pl.scan_ipc(path, glob=False)

    def build(self) -> None:
        with self._writing():
            (self._folder / "conf").mkdir()
            (self._folder / "conf" / "neo4j.conf").write_text("db.tx_log.preallocate=false\n")
        files = (f"{option}={name}" for option, name in self._files.items())
        run_admin(
            self._folder,
            *("database", "import", "full", _DATABASE, *files, "--id-type=actual"),
            *("--multiline-fields=true", f"--array-delimiter=U+{ord(SEPARATOR):04X}"),
        )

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

    def _write(self, option: str, rows: pl.DataFrame) -> None:
        """One file for each label or type: the importer first takes a slow sample of each file."""
        if rows.is_empty():
            return
        name = self._files.setdefault(option, f"{len(self._files)}.csv")
        with self._writing(), (self._folder / name).open("ab") as file:
            rows.write_csv(file, include_header=not file.tell(), datetime_format=_TIME_FORMAT)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            yield
        except OSError as error:
            raise ServerError(f"Cannot write to {self._folder}: {error}") from error


def _typed(properties: pl.DataFrame) -> pl.DataFrame:
    return properties.select(_column(name, dtype) for name, dtype in properties.schema.items())


def _column(name: str, dtype: pl.DataType) -> pl.Expr:
    if not isinstance(dtype, pl.List):
        return pl.col(name).alias(f"{name}:{_TYPES[dtype]}")
    value = pl.element()
    text = value.dt.strftime(_TIME_FORMAT) if dtype.inner == TIME else value.cast(pl.String)
    return (
        pl.col(name).list.eval(text).list.join(SEPARATOR).alias(f"{name}:{_TYPES[dtype.inner]}[]")
    )
