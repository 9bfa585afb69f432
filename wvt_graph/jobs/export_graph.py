"""The graph as one file for Gephi, igraph or NetworkX."""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from datetime import UTC, datetime
from gzip import GzipFile
from io import TextIOWrapper
from pathlib import Path
from typing import IO, Any, NamedTuple, cast
from urllib.parse import quote

from wvt_graph.errors import OutputError, SettingsError
from wvt_graph.output.files import atomic_output
from wvt_graph.output.graph_formats import FORBIDDEN_IN_XML, FORMATS, Edge, GraphFormat, Node
from wvt_graph.progress import SILENT, Progress
from wvt_graph.store.declarations import NODES, RELATIONSHIPS, Property
from wvt_graph.store.elements import Key, Values, public, stream_nodes, stream_relationships
from wvt_graph.store.graph import Graph

_LABELS = [label for label, node in NODES.items() if node.key]
_RENAMED = {"id": "wvt_id", "name": "label"}  # readers keep `id` for the file's own
_XML_TYPES = {"INTEGER": "long", "FLOAT": "double", "BOOLEAN": "boolean"}
_UNFIT_FOR_IDS = re.compile(f"[%{FORBIDDEN_IN_XML}]")


class GraphSize(NamedTuple):
    nodes: int
    relationships: int


def export_graph(
    graph: Graph, path: Path, labels: Sequence[str] = (), progress: Progress = SILENT
) -> GraphSize:
    """Write the nodes of `labels`, or of all, and the relationships between them."""
    chosen, file_format = _choose(labels), _format_of(path)
    with atomic_output(path) as draft, progress.step("Writing the graph"):
        return graph.consistently(
            lambda: _Export(graph, chosen).write(file_format, draft, path.suffix.lower() == ".gz")
        )


def _choose(labels: Sequence[str]) -> list[str]:
    known = {label.lower() for label in _LABELS}
    for label in labels:
        if label.lower() not in known:
            raise SettingsError(f"Cannot use {label!r} for --label: use {', '.join(_LABELS)}.")
    wanted = {label.lower() for label in labels} or known
    return [label for label in _LABELS if label.lower() in wanted]


def _format_of(path: Path) -> type[GraphFormat]:
    extension = Path(path.name.lower().removesuffix(".gz")).suffix
    if extension not in FORMATS:
        raise OutputError(
            f"Cannot tell which format {path} should have. "
            f"End its name with {' or '.join(FORMATS)}, and add .gz to compress it."
        )
    return FORMATS[extension]


class _Export:
    """One attempt. Of all that it writes, only the nodes' ids stay in memory."""

    def __init__(self, graph: Graph, labels: list[str]) -> None:
        self._graph, self._labels = graph, labels
        self._ids: dict[Key, str] = {}
        self._edge_count = 0
        self._of_nodes = _Columns("node_type", {label: NODES[label].properties for label in labels})
        self._of_edges = _Columns(
            "edge_type", {name: each.properties for name, each in RELATIONSHIPS.items()}
        )

    def write(self, file_format: type[GraphFormat], path: Path, compress: bool) -> GraphSize:
        writer = file_format(self._of_nodes.xml_types, self._of_edges.xml_types)
        with ExitStack() as files:
            file: IO[bytes] = files.enter_context(path.open("wb"))
            if compress:
                file = cast("IO[bytes]", GzipFile("", "wb", 6, file, mtime=0))
            text = files.enter_context(TextIOWrapper(file, "utf-8", newline=""))
            text.writelines(writer.lines(self._nodes(), self._edges()))
        return GraphSize(len(self._ids), self._edge_count)

    def _nodes(self) -> Iterator[Node]:
        for key, values in stream_nodes(self._graph, self._labels):
            self._ids[key] = _UNFIT_FOR_IDS.sub(lambda match: quote(match[0]), ":".join(key))
            yield Node(self._ids[key], self._of_nodes.texts(key[0], values))

    def _edges(self) -> Iterator[Edge]:
        for kind, start, end, values in stream_relationships(self._graph, self._labels):
            # A video may have been ingested since the nodes were written.
            if start in self._ids and end in self._ids:
                self._edge_count += 1
                yield Edge(self._ids[start], self._ids[end], self._of_edges.texts(kind, values))


class _Columns:
    """The attributes of all nodes, or of all edges."""

    def __init__(self, type_column: str, declared: Mapping[str, list[Property]]) -> None:
        self._type_column = type_column
        self._columns: dict[tuple[str, str], tuple[str, Callable[[Any], str]]] = {}
        self.xml_types = {type_column: "string"}
        for owner, properties in declared.items():
            for each in public(properties):
                self._add(owner, each)

    def _add(self, owner: str, declared: Property) -> None:
        column = _RENAMED.get(declared.name, declared.name)
        xml_type = _XML_TYPES.get(declared.type, "string")
        if self.xml_types.get(column, xml_type) != xml_type:  # an attribute has only one type
            column = f"{owner.lower()}_{column}"
        self.xml_types[column] = xml_type
        self._columns[owner, declared.name] = column, _AS_TEXT.get(declared.type, _json)

    def texts(self, owner: str, values: Values) -> dict[str, str]:
        texts = {self._type_column: owner}
        for name, value in values.items():
            if value is not None:
                column, as_text = self._columns[owner, name]
                texts[column] = as_text(value)
        return texts


def _time(seconds: int) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat().replace("+00:00", "Z")


_json = json.JSONEncoder(ensure_ascii=False).encode
_AS_TEXT: dict[str, Callable[[Any], str]] = {
    "STRING": str,
    "DATETIME": _time,
    "LIST<DATETIME>": lambda times: _json([*map(_time, times)]),
}
