"""SVG elements, and text that is known to fit. Whatever a text holds, it stays text."""

import unicodedata
from html import escape
from typing import NamedTuple

from wvt_graph.output.wording import one_line

INK, MUTED, FAINT, PAPER = "#1d232a", "#5d6772", "#dfe3e8", "#ffffff"
FONT = "Inter, 'Segoe UI', 'Helvetica Neue', Arial, sans-serif"
_BOLD = 1.07


class Font(NamedTuple):
    size: float
    colour: str = INK
    bold: bool = False

    def width(self, text: str) -> float:
        """An upper estimate for the usual sans-serif fonts, since the reader's is not known."""
        return self.size * (_BOLD if self.bold else 1) * sum(map(_ems, text))

    def shorten(self, text: str, width: float) -> str:
        if self.width(text) <= width:
            return text
        text = text[: int(width)]
        while text and self.width(text + "…") > width:
            text = text[:-1]
        return text.rstrip() + "…"

    def wrap(self, text: str, width: float) -> list[str]:
        """One line or two."""
        words = text.split()
        fitting = 1
        while fitting < len(words) and self.width(" ".join(words[: fitting + 1])) <= width:
            fitting += 1
        lines = (" ".join(words[:fitting]), " ".join(words[fitting:]))
        return [self.shorten(line, width) for line in lines if line]

    def write(self, text: str, x: float, y: float, **attributes: object) -> str:
        style = {"font_size": self.size, "font_weight": 600 if self.bold else None}
        return element("text", plain(text), x=x, y=y, fill=self.colour, **style, **attributes)


def plain(text: str) -> str:
    return escape(one_line(text))


def element(tag: str, /, *markup: str, **attributes: object) -> str:
    """An underscore in an attribute's name stands for a hyphen. None leaves it out."""
    written = "".join(
        f' {name.strip("_").replace("_", "-")}="{plain(_value(value))}"'
        for name, value in attributes.items()
        if value is not None
    )
    return f"<{tag}{written}>{''.join(markup)}</{tag}>"


def points(*places: complex) -> str:
    return " ".join(f"{place.real:.1f},{place.imag:.1f}" for place in places)


def _value(value: object) -> str:
    return f"{round(value, 2):g}" if isinstance(value, float) else str(value)


def _ems(character: str) -> float:
    if character in " .,:;'’|!ijlIft·":
        return 0.34
    if character in "mwMW@%…" or unicodedata.east_asian_width(character) in "WF":
        return 1.02
    if unicodedata.category(character) == "Mn":
        return 0.1
    if not character.isascii():
        return 0.8
    return 0.73 if character.isupper() else 0.58
