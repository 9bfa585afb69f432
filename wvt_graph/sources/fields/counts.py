"""View counts: 5369385, "5,369,385", "5.369.385", "5.4M views", "5.369385E+06"."""

import re
import unicodedata
from decimal import Decimal

import polars as pl

from wvt_graph.sources.fields.text import parse_rest

_UNKNOWN = (
    r"(?i)^(n/?a|nan|none|null|nil|unknown|hidden|private|<na>|\\n|#.*[a!?]|[-–—?]+|-1(\.0)?)$"
)
_POWERS = {3: "k thousand", 4: "万 萬 만", 6: "m million", 8: "億 亿 억", 9: "b billion"}
_UNITS = {unit: 10**power for power, units in _POWERS.items() for unit in units.split()}
_COUNT = re.compile(
    rf"(\d[\d.,'’ ]{{0,40}}?(?:e[+-]?\d\d?)?) ?({'|'.join(_UNITS)})?( ?(views?|plays?))?"
)
# Groups of two as well as three, for India's 53,69,385.
_GROUPED = re.compile(
    r"(?P<whole>[1-9]\d{0,2}(?P<mark>[.,'’ ])(\d{2,3}(?P=mark))*\d{3})"
    r"(?!(?P=mark))(?P<rest>[.,]\d+)?"
)
_DECIMAL = re.compile(r"\d+([.,]\d+)?(e[+-]?\d+)?")


def without_unknown(cells: pl.Series) -> pl.Series:
    """Null for the ways in which people and programs write that there is no count."""
    return cells.set(cells.str.contains(_UNKNOWN).fill_null(False), None)


def parse_counts(cells: pl.Series) -> pl.Series:
    plain = cells.str.extract(r"^([0-9]{1,18})$").cast(pl.Int64)
    return parse_rest(plain, cells, _parse_count)


def _parse_count(cell: str) -> int | None:
    text = unicodedata.normalize("NFKC", cell).lower()
    if text == "no views":
        return 0
    if not (match := _COUNT.fullmatch(text)):
        return None
    number, unit = match[1], match[2]
    # Views are whole, so 1.234 is over a thousand; but in 1.234M the point is a decimal one.
    grouped = _GROUPED.fullmatch(number)
    if grouped and not (unit and _DECIMAL.fullmatch(number) and (unit != "k" or "." in number)):
        number = grouped["whole"].replace(grouped["mark"], "") + (grouped["rest"] or "")
    if not _DECIMAL.fullmatch(number):
        return None
    count = Decimal(number.replace(",", ".")) * _UNITS.get(unit, 1)
    return int(count) if count == int(count) and count < 2**63 else None
