"""Tags: lists, lists written as JSON or Python, joined texts, and hashtags."""

import ast
import json
import re
import warnings
from contextlib import suppress

import polars as pl

from wvt_graph.model import TEXTS
from wvt_graph.sources.fields.text import UNCLEAN, clean, mend, parse_rest
from wvt_graph.sources.table import nulls

_SEPARATORS = "|;,"
_NO_TAGS = r"(?i)^(\[none\]|none|null|nan|n/?a|#n/a|-|\{\})$"
_QUOTED = r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"""
_PYTHON_LIST = re.compile(rf"[\[({{]\s*(?:(?:{_QUOTED}|None)[\s,]*+)*+[\])}}]")
_NOT_HASHTAGS = r"\S*(://|www\.|\.[a-z]+/)\S*|&#\w+;|(^|[^#＃\w])[A-Za-z0-9]+[#＃]\w+"


def parse_tags(cells: pl.Series) -> pl.Series:
    """Lists of tags from cells in any of the usual spellings. Null where a cell says nothing."""
    separator = _column_separator(cells)
    lists = nulls(len(cells), TEXTS)
    cells = cells.set(cells.str.contains(_NO_TAGS).fill_null(False), "[]")
    if separator:
        special = cells.str.contains(r"""["\\]|^['\[({#]""").fill_null(False)
        lists = cells.set(special, None).str.split(separator)
    return parse_rest(lists, cells, lambda cell: _parse_cell(cell, separator))


def split_exported(cells: pl.Series) -> pl.Series:
    """The inverse of how `write_table` joins a list."""
    tags = cells.str.extract_all(r"(?s)(\\.|[^|])+")
    return tags.list.eval(pl.element().str.replace_all(r"\\([\\|])", "${1}"))


def hashtags(titles: pl.Series) -> pl.Series:
    """Without the sign. A number (#1), a link's fragment and C#m are not hashtags."""
    found = titles.str.replace_all(_NOT_HASHTAGS, " ").str.extract_all(r"[#＃]\w*\p{L}\w*")
    return found.list.eval(pl.element().str.slice(1))


def tidy(lists: pl.Series) -> pl.Series:
    """Clean tags in their order, each once. Empty, never null."""
    lists = lists.fill_null([])
    tags = pl.col("tags")
    # In the joined text, a tag that is empty or untrimmed shows as white space at a joint.
    joined = tags.list.join("\n", ignore_nulls=False).fill_null("")
    unclean = joined.str.contains(rf"{UNCLEAN}|^\s|\s\n|\n\s|\s$|^$") & (tags.list.len() > 0)
    faulty = (
        lists.to_frame("tags").lazy().select(unclean | (tags.list.n_unique() < tags.list.len()))
    )
    return mend(lists, faulty.collect().to_series(), _tidy_all)


def _tidy_all(lists: pl.Series) -> pl.Series:
    tags = lists.to_frame("tag").with_row_index().explode("tag")
    rows = tags.with_columns(clean(tags["tag"])).group_by("index", maintain_order=True)
    return rows.agg(pl.col("tag").drop_nulls().unique(maintain_order=True))["tag"]


def _column_separator(cells: pl.Series) -> str | None:
    """The mark in most of the cells that have any. The others are then part of a tag."""
    joined = cells.filter(cells.str.contains(f"[{_SEPARATORS}]") & ~cells.str.contains(r"^\[.*\]$"))
    counts = {mark: joined.str.contains(mark, literal=True).sum() for mark in _SEPARATORS}
    mark = max(_SEPARATORS, key=counts.__getitem__)
    return mark if 2 * counts[mark] > len(joined) else None


def _parse_cell(cell: str, separator: str | None) -> list[str]:
    if (listed := _parse_list(cell)) is not None:
        return listed
    if re.fullmatch(r"(#[^\s#|;,]+\s*+)++", cell):
        return cell.replace("#", " ").split()
    if re.fullmatch(r"\[[^\[\],]*,[^\[\]]*\]|\{[^{},]*,[^{}]*\}", cell):
        cell, separator = cell[1:-1], ","
    mark = separator or next((mark for mark in _SEPARATORS if mark in cell), "|")
    item = rf"""\s*+(?:"([^"]*+)"|'([^'{mark}]*+)'|((?:\\\||[^{mark}])*+))\s*+(?:[{mark}]|$)"""
    return ["".join(parts).replace(r"\|", "|") for parts in re.findall(item, cell)]


def _parse_list(cell: str) -> list[str] | None:
    if cell.startswith("["):
        with suppress(ValueError, RecursionError):
            return [_tag(item) for item in json.loads(cell, parse_int=str, parse_float=str)]
    if _PYTHON_LIST.fullmatch(cell):
        # One by one, since numpy prints no commas and Python would join such strings.
        with suppress(ValueError, SyntaxError), warnings.catch_warnings(action="ignore"):
            return [_tag(ast.literal_eval(item)) for item in re.findall(_QUOTED, cell)]
    return None


def _tag(item: object) -> str:
    if isinstance(item, dict):  # as scrapers list hashtags
        item = item.get("name") or item.get("title") or item.get("text") or item.get("tag")
    return "" if item is None else str(item).encode(errors="ignore").decode()
