"""Upload times: ISO 8601, dates as people type them, epoch numbers and spreadsheet serials."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta, timezone
from zoneinfo import ZoneInfo

import polars as pl

from wvt_graph.errors import InputError
from wvt_graph.model import TIME
from wvt_graph.sources.fields.text import parse_rest
from wvt_graph.sources.options import DateOrder, ReadOptions

ORDER_REMEDY = "pass --dates dmy if the day comes first, or --dates mdy if the month does"

_MONTH_NAMES = """january february march april may june july august september october november
    december"""
_MONTHS = {name[:n]: i for i, name in enumerate(_MONTH_NAMES.split(), 1) for n in (3, 4, 9)}
_CLOCK = re.compile(
    r"(?<![\d:])t?(?P<h>\d\d?):(?P<m>\d\d)(:(?P<s>\d\d)([.,]\d+)?)?"
    r" ?((?P<half>[ap])\.?m\.?)? ?(?P<utc>z|utc|gmt)?"
    r" ?((?P<sign>[+-])(?P<oh>\d\d?):?(?P<om>\d\d)?( utc| \(.*\))?)?"
)
_FILLER = re.compile(r"\b((mon|tue|wed|thu|fri|sat|sun)[a-z]*|at|of)\b|(?<=\d)(st|nd|rd|th)\b")
_DAY_AND_MONTH = r"^([0-9]{1,2})[-/. ]+([0-9]{1,2})[-/. ]+([0-9]{4}|[0-9]{2})\b"
_YEAR_AT_EITHER_END = r"^[0-9]{2}-[0-9]{2}-[0-9]{2}\b"
_LONGEST_TIME = 100
_SERIAL_ZERO = datetime(1899, 12, 30)  # noqa: DTZ001
_EPOCH_UNITS = {9: 1, 10: 1, 12: 10**3, 13: 10**3, 15: 10**6, 16: 10**6, 18: 10**9, 19: 10**9}


def parse_times(cells: pl.Series, options: ReadOptions) -> tuple[pl.Series, pl.Series]:
    """Each cell's time, to the second, and whether the cell gave a day and no time."""
    usual = cells.str.extract(r"^([0-9-]{10}T[0-9:]{6}[0-5][0-9])(?:\.[0-9]+)?(?:Z|\+00:00)$")
    times = usual.str.to_datetime("%FT%T", strict=False, time_unit="us", time_zone="UTC")
    rest = cells.filter(times.is_null()).drop_nulls().unique()
    order = options.dates or _find_order(cells)
    moments = {cell: moment for cell in rest if (moment := _parse(cell, order))}
    days = [cell for cell, moment in moments.items() if not isinstance(moment, datetime)]
    if times.null_count() == len(times) and _all_midnight(moments.values()):
        days = list(moments)
    zone = ZoneInfo(options.timezone)
    times = parse_rest(times.cast(TIME), cells, lambda cell: _in_utc(moments.get(cell), zone))
    return times, cells.is_in(days).fill_null(False)


def _all_midnight(moments: Iterable[date]) -> bool:
    """Spreadsheets and pandas turn a column of days into midnights without a zone."""
    times = (moment for moment in moments if isinstance(moment, datetime))
    return all(moment.tzinfo is None and moment.time() == time() for moment in times)


def _find_order(cells: pl.Series) -> DateOrder | None:
    """The one order that fits the column. None leaves a few stray cells unread."""
    dates = cells.filter(
        cells.str.contains(_DAY_AND_MONTH) & ~cells.str.contains(_YEAR_AT_EITHER_END)
    )
    readings = {cell: (_parse(cell, "dmy"), _parse(cell, "mdy")) for cell in dates.unique().sort()}
    day_first = any(dmy and not mdy for dmy, mdy in readings.values())
    month_first = any(mdy and not dmy for dmy, mdy in readings.values())
    if day_first != month_first:
        return "dmy" if day_first else "mdy"
    unclear = [cell for cell, (dmy, mdy) in readings.items() if dmy and mdy and dmy != mdy]
    if unclear and 2 * len(dates) >= cells.count():
        raise InputError(f"day and month cannot be told apart in {unclear[0]!r}: {ORDER_REMEDY}")
    return None


def needs_order(cells: pl.Expr) -> pl.Expr:
    """Whether each cell is of the kind that --dates is for."""
    return cells.str.contains(_DAY_AND_MONTH)


def _in_utc(moment: date | None, zone: ZoneInfo) -> datetime | None:
    if moment is None or not 1 < moment.year < 9999:
        return None
    if not isinstance(moment, datetime):
        moment = datetime.combine(moment, time())
    return moment.replace(tzinfo=moment.tzinfo or zone, microsecond=0).astimezone(UTC)


def _parse(cell: str, order: DateOrder | None) -> date | None:
    """A date, or a datetime that has a zone if the cell names one."""
    if len(cell) > _LONGEST_TIME or (order is None and re.match(_YEAR_AT_EITHER_END, cell)):
        return None
    try:
        if number := re.fullmatch(r"([0-9]+)(?:[.,]([0-9]+))?", cell):
            return _from_number(number[1], float(f"0.{number[2] or 0}"))
        if re.fullmatch(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d[\d:.+Z-]*|\d{8}T\d+Z?", cell):
            return datetime.fromisoformat(cell)
        return _from_words(unicodedata.normalize("NFKC", cell).lower(), order)
    except (ValueError, OverflowError):
        return None


def _from_number(digits: str, fraction: float) -> date | None:
    """The number of digits tells the unit, for any time since 1973."""
    if len(digits) == 5:
        moment = _SERIAL_ZERO + timedelta(days=int(digits), seconds=round(fraction * 86_400))
        return moment if fraction else moment.date()
    if len(digits) == 8:
        return date.fromisoformat(digits)
    if len(digits) == 14:
        return datetime.fromisoformat(f"{digits[:8]}T{digits[8:]}")
    if unit := _EPOCH_UNITS.get(len(digits)):
        return datetime.fromtimestamp(int(digits) // unit, UTC)
    return None


def _from_words(text: str, order: DateOrder | None) -> date | None:
    clock = _CLOCK.search(text)
    words = _FILLER.sub(" ", text.replace(clock[0], " ") if clock else text)
    day = _day(re.findall(r"[^-/., 年月日년월일]+", words), order)
    return datetime.combine(day, _time(clock)) if day and clock else day


def _day(parts: list[str], order: DateOrder | None) -> date | None:
    first, second, year = parts
    if len(first) == 4 and first.isdigit():
        return date(int(first), _MONTHS.get(second) or int(second), int(year))
    if len(year) not in (2, 4):
        return None
    century = 0 if len(year) == 4 else 1900 if int(year) >= 70 else 2000
    if first in _MONTHS or second in _MONTHS:
        order = "mdy" if first in _MONTHS else "dmy"
    elif order is None:
        if max(int(first), int(second)) <= 12 and int(first) != int(second):
            return None
        order = "dmy" if int(first) > 12 else "mdy"
    day, month = (first, second) if order == "dmy" else (second, first)
    return date(century + int(year), _MONTHS.get(month) or int(month), int(day))


def _time(clock: re.Match[str]) -> time:
    hour = int(clock["h"])
    if clock["half"] and hour <= 12:
        hour = hour % 12 + (12 if clock["half"] == "p" else 0)
    zone = UTC if clock["utc"] else None
    if clock["sign"]:
        offset = timedelta(hours=int(clock["oh"]), minutes=int(clock["om"] or 0))
        zone = timezone(-offset if clock["sign"] == "-" else offset)
    return time(hour, int(clock["m"]), int(clock["s"] or 0), tzinfo=zone)
