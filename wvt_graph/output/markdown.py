"""Strangers' text in Markdown. Whatever it holds, it stays text."""

import re
from urllib.parse import quote

from wvt_graph.output.wording import one_line

# Markup of CommonMark and its usual extensions, and what makes a bare address a link.
_MARKUP = re.compile(r"[\\`*_\[\]{}<>&|~$#@^]|:(?=\S)(?!\d\d)|(?<=www)\.", re.IGNORECASE)


def text(words: str) -> str:
    """Safe anywhere but at the start of a line, where a dash or a number would begin a list."""
    return _MARKUP.sub(r"\\\g<0>", one_line(words))


def link(words: str, address: str) -> str:
    return f"[{text(words)}]({quote(address, safe='%/:?#@&+,;=')})"
