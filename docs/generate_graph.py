"""Rewrites the reference in `graph.md` from `cypher/schema/graph.toml`."""

from collections.abc import Iterator
from pathlib import Path

from wvt_graph.store.declarations import INTERNAL, NODES, RELATIONSHIPS, Property

PAGE = Path(__file__).with_name("graph.md")
_MARK = "<!-- What follows is generated from cypher/schema/graph.toml by generate_graph.py. -->\n"


def page() -> str:
    return PAGE.read_text("utf-8").partition(_MARK)[0] + _MARK + "\n".join(_reference()) + "\n"


def _reference() -> Iterator[str]:
    yield "\n## Nodes"
    for node in NODES.values():
        like = f" It has the properties of `{node.like}`." if node.like else ""
        yield f"\n### {node.label}\n\n{node.about}{like}"
        yield from _table([] if node.like else node.properties)
    yield "\n## Relationships"
    for link in RELATIONSHIPS.values():
        patterns = "\n".join(f"    (:{a})-[:{link.type}]->(:{b})" for a, b in link.between)
        yield f"\n### {link.type}\n\n{patterns}\n\n{link.about}"
        yield from _table(link.properties)
    yield "\n## Internal labels and types\n\nThese may change.\n\n| Name | Meaning |\n|---|---|"
    yield from (f"| `{name}` | {meaning} |" for name, meaning in INTERNAL.items())


def _table(properties: list[Property]) -> Iterator[str]:
    if properties:
        yield "\n| Property | Type | Meaning |\n|---|---|---|"
    for each in properties:
        yield f"| `{each.name}` | `{each.type}{'?' * each.optional}` | {each.meaning} |"


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
