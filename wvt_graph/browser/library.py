"""Reads `cypher/browser`: one folder a subject, one file a query, and the style."""

import json
import re
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile, ZipInfo

from wvt_graph.errors import OutputError
from wvt_graph.output.files import atomic_output

_ROOT = files("wvt_graph.cypher") / "browser"
_STYLE_FILE = "wvt.grass"
_RULE = re.compile(r"^(\S+) \{$(.*?)^\}", re.MULTILINE | re.DOTALL)
_DECLARATION = re.compile(r'([\w-]+): "?(.*?)"?;')


class SavedQuery(NamedTuple):
    """Browser shows the comment in the first line of `text` as the title."""

    place: int  # Browser sorts folders by name, so each starts with a number
    subject: str
    name: str
    text: str

    @property
    def id(self) -> str:
        return f"{self.subject}/{self.name}"

    @property
    def folder(self) -> str:
        return f"wvt {self.place} {self.subject}"

    @property
    def title(self) -> str:
        return self.text.partition("\n")[0].removeprefix("// ")


def saved_queries() -> list[SavedQuery]:
    return sorted(
        SavedQuery(int(place), subject, file.name.removesuffix(".cypher"), file.read_text("utf-8"))
        for folder in _ROOT.iterdir()
        for place, subject in re.findall(r"^(\d)_(\w+)$", folder.name)
        for file in folder.iterdir()
        if file.name.endswith(".cypher")
    )


def style() -> dict[str, dict[str, str]]:
    """The properties of each selector, as Browser stores them."""
    return {
        selector: dict(_DECLARATION.findall(body))
        for selector, body in _RULE.findall(_style_text())
    }


def write_bundle(path: Path) -> None:
    """Write the zip that any server's Browser imports.

    An import takes only queries, so the style also travels as one: a `:style` command.
    """
    if path.suffix != ".zip":
        raise OutputError(f"Browser imports only a file whose name ends in .zip, not {path}.")
    command = f"// Apply wvt's style\n:style {json.dumps(style())}\n"
    queries = [*saved_queries(), SavedQuery(0, "style", "apply", command)]
    entries = {f"{query.folder}/{query.name}.cypher": query.text for query in queries}
    with atomic_output(path) as draft, ZipFile(draft, "w") as bundle:
        for name, text in {**entries, _STYLE_FILE: _style_text()}.items():
            bundle.writestr(ZipInfo(name), text)


def _style_text() -> str:
    return _ROOT.joinpath(_STYLE_FILE).read_text("utf-8")
