"""GraphML and GEXF, written an element at a time."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

FORBIDDEN_IN_XML = "\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff"
_SPECIAL = re.compile(f'[&<>"\t\n\r{FORBIDDEN_IN_XML}]')
# A parser would turn a bare tab or line break in an attribute into a space.
_REFERENCES = {character: f"&#{ord(character)};" for character in '&<>"\t\n\r'}
_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
# GEXF has a place for these two, and Gephi knows them in GraphML by their bare names.
_BUILT_IN = {"node": "label", "edge": "weight"}

Attributes = Mapping[str, str]  # each name's XML type, or its value as text


class Node(NamedTuple):
    id: str
    attributes: Attributes  # has a `label`


class Edge(NamedTuple):
    source: str
    target: str
    attributes: Attributes


class GraphFormat(ABC):
    def __init__(self, node_types: Attributes, edge_types: Attributes) -> None:
        self._types = {"node": node_types, "edge": edge_types}

    @abstractmethod
    def lines(self, nodes: Iterable[Node], edges: Iterable[Edge]) -> Iterator[str]:
        """The whole file. All nodes are taken before the first edge."""


class GraphML(GraphFormat):
    def lines(self, nodes: Iterable[Node], edges: Iterable[Edge]) -> Iterator[str]:
        yield _DECLARATION + '<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n'
        for owner, types in self._types.items():
            for name, kind in types.items():
                named = f'attr.name="{name}" attr.type="{kind}"'
                yield f'<key id="{_key(owner, name)}" for="{owner}" {named}/>\n'
        yield '<graph edgedefault="directed">\n'
        for node in nodes:
            yield f'<node id="{_escape(node.id)}">{self._data("node", node.attributes)}</node>\n'
        for edge in edges:
            yield f"<edge {_ends(edge)}>{self._data('edge', edge.attributes)}</edge>\n"
        yield "</graph>\n</graphml>\n"

    def _data(self, owner: str, attributes: Attributes) -> str:
        return "".join(
            f'<data key="{_key(owner, name)}">{_escape(value)}</data>'
            for name, value in attributes.items()
        )


class Gexf(GraphFormat):
    def lines(self, nodes: Iterable[Node], edges: Iterable[Edge]) -> Iterator[str]:
        yield _DECLARATION + '<gexf xmlns="http://www.gexf.net/1.2draft" version="1.2">\n'
        yield '<graph defaultedgetype="directed" mode="static">\n'
        for owner, types in self._types.items():
            yield f'<attributes class="{owner}">\n'
            for name, kind in types.items():
                if name != _BUILT_IN[owner]:
                    yield f'<attribute id="{name}" title="{name}" type="{kind}"/>\n'
            yield "</attributes>\n"
        yield "<nodes>\n"
        for node in nodes:
            rest = self._rest("node", node.attributes)
            yield f'<node id="{_escape(node.id)}"{rest}</node>\n'
        yield "</nodes>\n<edges>\n"
        for number, edge in enumerate(edges):
            rest = self._rest("edge", edge.attributes)
            yield f'<edge id="{number}" {_ends(edge)}{rest}</edge>\n'
        yield "</edges>\n</graph>\n</gexf>\n"

    def _rest(self, owner: str, attributes: Attributes) -> str:
        built_in, others = "", ""
        for name, value in attributes.items():
            if name == _BUILT_IN[owner]:
                built_in += f' {name}="{_escape(value)}"'
            else:
                others += f'<attvalue for="{name}" value="{_escape(value)}"/>'
        return f"{built_in}><attvalues>{others}</attvalues>"


FORMATS: dict[str, type[GraphFormat]] = {".graphml": GraphML, ".gexf": Gexf}


def _key(owner: str, name: str) -> str:
    return name if name == _BUILT_IN[owner] else f"{owner}.{name}"


def _ends(edge: Edge) -> str:
    return f'source="{_escape(edge.source)}" target="{_escape(edge.target)}"'


def _escape(text: str) -> str:
    return _SPECIAL.sub(lambda match: _REFERENCES.get(match[0], "\ufffd"), text)
