"""The documented graph, as `cypher/schema/graph.toml` declares it."""

import tomllib
from importlib.resources import files
from typing import Any, NamedTuple


class Property(NamedTuple):
    name: str
    type: str
    optional: bool
    meaning: str

    @property
    def is_internal(self) -> bool:
        return self.meaning.startswith("Internal")


class Node(NamedTuple):
    label: str
    about: str
    key: str | None  # the property that tells its nodes apart; those without are not exported
    like: str | None  # the label whose properties it has
    properties: list[Property]


class Relationship(NamedTuple):
    type: str
    about: str
    between: list[tuple[str, str]]  # the labels at its start and end
    properties: list[Property]


def _properties(table: dict[str, Any]) -> list[Property]:
    declared = ((name, *text.split(": ", 1)) for name, text in table.get("properties", {}).items())
    return [
        Property(name, kind.removesuffix("?"), kind.endswith("?"), meaning)
        for name, kind, meaning in declared
    ]


def _node(label: str, tables: dict[str, Any]) -> Node:
    table = tables[label]
    properties = _properties(tables[table.get("like", label)])
    return Node(label, table["about"], table.get("key"), table.get("like"), properties)


def _relationship(name: str, table: dict[str, Any]) -> Relationship:
    between = [(start, end) for start, _, end in map(str.split, table["between"])]
    return Relationship(name, table["about"], between, _properties(table))


_GRAPH = tomllib.loads(files("wvt_graph.cypher").joinpath("schema/graph.toml").read_text("utf-8"))
NODES = {label: _node(label, _GRAPH["nodes"]) for label in _GRAPH["nodes"]}
RELATIONSHIPS = {name: _relationship(name, t) for name, t in _GRAPH["relationships"].items()}
INTERNAL: dict[str, str] = _GRAPH["internal"]
