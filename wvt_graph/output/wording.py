"""How dates, numbers and strangers' text are written, on a page or a terminal."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING
from zoneinfo import ZoneInfo

if TYPE_CHECKING:
    from wvt_graph.records import Video

# Control characters, line breaks, what reverses the rest of a line, and what XML forbids.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_WEB_ADDRESS = re.compile(r"https?://[^\s/\\]\S*", re.IGNORECASE)


@dataclass(frozen=True)
class Dates:
    timezone: str

    def day(self, time: datetime, *, year: bool = True) -> str:
        local = time.astimezone(ZoneInfo(self.timezone))
        return f"{local.day} {local:%b}" + f" {local.year}" * year

    def period(self, start: datetime, end: datetime, *, year: bool = True) -> str:
        """Says the month and the year once where both ends share them."""
        first, last = self.day(start).split(), self.day(end).split()
        if first[2] != last[2]:
            return f"{self.day(start, year=year)} – {self.day(end, year=year)}"
        if first[1] != last[1]:
            return f"{first[0]} {first[1]} – {self.day(end, year=year)}"
        return f"{first[0]}–" * (first != last) + self.day(end, year=year)

    def upload(self, video: "Video") -> str:
        clock = f", {video.published_at.astimezone(ZoneInfo(self.timezone)):%H:%M %Z}"
        return self.day(video.published_at) + clock * (not video.date_only)


def one_line(text: str) -> str:
    """Text that cannot steer whatever shows it."""
    return _UNPRINTABLE.sub(" ", text)


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def rounded(number: int) -> str:
    """1,234,567 as 1.2M."""
    for unit, size in (("B", 10**9), ("M", 10**6), ("K", 10**3)):
        if number >= size * 0.9995:
            return f"{number / size:.{int(number < 9.95 * size)}f}".removesuffix(".0") + unit
    return str(number)


def clock(seconds: float) -> str:
    minutes, second = divmod(round(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02d}:{second:02d}" if hours else f"{minute}:{second:02d}"


def web_address(url: str | None) -> str | None:
    """A record's address, if it is one of http or https. No other becomes a link."""
    return url if url and _WEB_ADDRESS.fullmatch(url) else None


def fresh_terms(terms: Iterable[str], said: str) -> list[str]:
    """The terms that repeat no word of `said`, nor of one another. A phrase replaces its words."""
    known = _words(said)
    kept: list[str] = []
    for term in terms:
        words = _words(term)
        touched = [other for other in kept if _words(other) & words]
        if not words & known and all(_words(other) < words for other in touched):
            at = kept.index(touched[0]) if touched else len(kept)
            kept = [*kept[:at], term, *(other for other in kept[at:] if other not in touched)]
    return kept


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\s,:;|#-]+", text.casefold()))
