"""Finds the text of a query by its name, such as `read/topics`."""

from functools import cache
from importlib.resources import files

_ROOT = files("wvt_graph.cypher")


@cache
def query_text(name: str) -> str:
    return _ROOT.joinpath(f"{name}.cypher").read_text("utf-8")


def query_names(folder: str) -> list[str]:
    """The queries of one folder, in the order of their file names."""
    names = sorted(file.name for file in _ROOT.joinpath(folder).iterdir())
    return [
        f"{folder}/{name.removesuffix('.cypher')}" for name in names if name.endswith(".cypher")
    ]
