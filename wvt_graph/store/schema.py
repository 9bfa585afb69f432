"""Brings a database to today's schema, and makes sure that it is this workspace's."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from wvt_graph.errors import GraphError
from wvt_graph.store.graph import Graph, Runner
from wvt_graph.store.queries import query_names, query_text

MIGRATIONS = query_names("schema")
SCHEMA_VERSION = len(MIGRATIONS)


def check_readable(graph: Graph) -> None:
    """Refuse a graph that a newer wvt wrote."""
    header = graph.row("read/header")
    if header and header["schema"] > SCHEMA_VERSION:
        raise GraphError(
            f"The graph at {graph.connection.address} has format {header['schema']}, and this wvt "
            f"knows formats up to {SCHEMA_VERSION}. Upgrade wvt."
        )


def prepare(graph: Graph, workspace_id: str, home: str) -> None:
    """Make the graph ready for this workspace to write to, or refuse it."""
    header = graph.row("read/header")
    if header is None or header["workspace"] != workspace_id:
        _refuse_if_taken(graph, header)
    elif header["schema"] == SCHEMA_VERSION and header["home"] == home:
        return
    if header is None:
        graph.run("write/header_constraint")  # so that two first writers make one header
    graph.run("write/header", workspace=workspace_id, home=home)
    migrate(graph, header["schema"] if header else 0)
    conclude(graph)


def migrate(graph: Graph, version: int) -> None:
    """Run the migrations after `version`. Each may run twice, as after a kill."""
    for migration in MIGRATIONS[version:]:
        graph.run_script(query_text(migration))


def conclude(graph: Graph) -> None:
    """The last step of migrating. Until it is taken, the next writer migrates again."""
    graph.run("write/await_indexes")
    graph.run("write/search_index")
    graph.run("write/schema_version", schema=SCHEMA_VERSION)


@contextmanager
def search_index_deferred(graph: Graph) -> Iterator[None]:
    """Fill the search index after the block, at a fraction of the cost of keeping it up."""
    graph.run("write/schema_version", schema=0)  # should the block fail, the next writer does it
    graph.run("write/search_index_drop")
    yield
    conclude(graph)


def is_blank(runner: Runner) -> bool:
    """Whether the database holds nothing but wvt's header and indexes."""
    return bool(runner.value("read/is_blank")) and not runner.rows("read/foreign_indexes")


def _refuse_if_taken(graph: Graph, header: dict[str, Any] | None) -> None:
    labels = graph.value("read/labels_in_use")
    if not labels:
        return
    database = f"The database at {graph.connection.address}"
    if header is None:
        raise GraphError(
            f"{database} holds nodes that wvt did not write, under its labels "
            f"({', '.join(labels)}). Name another database with NEO4J_DATABASE, or unset NEO4J_URI."
        )
    raise GraphError(
        f"{database} belongs to another workspace, last seen at {header['home']}. "
        "Name that one with --home, or unset NEO4J_URI."
    )


def stored_settings(runner: Runner) -> dict[str, Any]:
    """The settings that produced the last result, if there is one."""
    header = runner.row("read/header")
    return dict(json.loads(header["settings"])) if header and header["settings"] else {}


def stored_closed_slot(runner: Runner) -> int:
    """The last slot that the stored result has closed."""
    (header,) = runner.rows("read/header")
    return int(header["closed_slot"])
