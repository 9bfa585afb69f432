"""Strangers' text in Markdown. Whatever it holds, it stays text."""

import re
from urllib.parse import quote

# Control characters, line breaks, and what reverses the direction of the rest of a line.
_UNFIT = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
# Markup of CommonMark and its usual extensions, and what makes a bare address a link.
_MARKUP = re.compile(r"[\\`*_\[\]{}<>&|~$#@^]|:(?=\S)(?!\d\d)|(?<=www)\.", re.IGNORECASE)


def text(words: str) -> str:
    """Safe anywhere but at the start of a line, where a dash or a number would begin a list."""
    return _MARKUP.sub(r"\\\g<0>", _UNFIT.sub(" ", words))


def link(words: str, address: str) -> str:
    return f"[{text(words)}]({quote(address, safe='%/:?#@&+,;=')})"
