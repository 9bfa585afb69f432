"""Streams the declared nodes and relationships, in an order that depends on the graph alone."""

from collections.abc import Collection, Iterator, Sequence
from itertools import product
from typing import Any

from wvt_graph.store.declarations import NODES, RELATIONSHIPS, Property
from wvt_graph.store.graph import Runner

Key = tuple[str, str]  # a node's label, and the value that tells it from the others of that label
Values = dict[str, Any]


def public(properties: Sequence[Property]) -> list[Property]:
    return [each for each in properties if not each.is_internal]


def stream_nodes(runner: Runner, labels: Collection[str]) -> Iterator[tuple[Key, Values]]:
    for label in labels:
        names = [each.name for each in public(NODES[label].properties)]
        parameters = {"label": label, "key": NODES[label].key, "properties": names}
        for key, values in runner.stream("read/export_nodes", **parameters):
            yield (label, key), dict(zip(names, values, strict=True))


def stream_relationships(
    runner: Runner, labels: Collection[str]
) -> Iterator[tuple[str, Key, Key, Values]]:
    """Those between nodes of the given labels."""
    for declared, start, end in product(RELATIONSHIPS.values(), labels, labels):
        if (start, end) not in declared.between:
            continue
        names = [each.name for each in public(declared.properties)]
        for key, links in runner.stream(
            "read/export_relationships",
            label=start,
            key=NODES[start].key,
            type=declared.type,
            other_label=end,
            other_key=NODES[end].key,
            properties=names,
        ):
            for other, *values in links:
                yield (
                    declared.type,
                    (start, key),
                    (end, other),
                    dict(zip(names, values, strict=True)),
                )
