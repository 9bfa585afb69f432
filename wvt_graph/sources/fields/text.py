"""Text as it is stored: composed, trimmed and without control characters."""

from collections.abc import Callable
from typing import TypeVar

import polars as pl

_Texts = TypeVar("_Texts", pl.Series, pl.Expr)
_CONTROLS = r"\x1b\[[0-9;]*m|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\x{feff}]"


def clean(texts: _Texts) -> _Texts:
    """Null where nothing is left."""
    plain = texts.str.replace_all(_CONTROLS, "").str.replace_all(r"\r\n?", "\n")
    return plain.str.normalize("NFC").str.strip_chars().replace("", None)


def parse_rest(parsed: pl.Series, cells: pl.Series, parse: Callable[[str], object]) -> pl.Series:
    """Fill the gaps that a fast parser left, by calling `parse` once for each distinct cell."""
    rest = cells.filter(parsed.is_null()).drop_nulls().unique()
    if rest.is_empty():
        return parsed
    values = pl.Series([parse(cell) for cell in rest], dtype=parsed.dtype)
    places = cells.replace_strict(rest, range(len(rest)), default=None, return_dtype=pl.UInt32)
    return parsed.zip_with(parsed.is_not_null(), values.gather(places))
