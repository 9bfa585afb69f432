"""A time axis that stretches where events crowd, with the uploads of each day along it."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from datetime import date, datetime, time
from itertools import accumulate, pairwise
from zoneinfo import ZoneInfo

from wvt_graph.charts.drawing import FAINT, MUTED, Font, element, points
from wvt_graph.records.stories import Story

_SQUEEZE = 0.25  # a gap between events is drawn as wide as this power of its length
_TICK_SPACING = 68
_TICK_SEARCH = 4
_TICKS = Font(11, MUTED)
_QUIET, _BURSTY = "#c9cfd6", "#7d8a99"


class StoryAxis:
    """Linear between each two neighbouring events."""

    def __init__(self, story: Story, peaks: Iterable[datetime], left: float, right: float) -> None:
        self.left, self.right = left, right
        self._story, self._zone = story, ZoneInfo(story.timezone)
        ends = self._day(min(story.uploads))[0], self._day(max(story.uploads))[1]
        self._seconds = sorted({*ends, *(peak.timestamp() for peak in peaks)})
        widths = [(later - earlier) ** _SQUEEZE for earlier, later in pairwise(self._seconds)]
        scale = (right - left) / sum(widths)
        self._xs = [left + scale * x for x in accumulate(widths, initial=0)]

    def x(self, when: datetime) -> float:
        return self._x(when.timestamp())

    def grid(self, top: float, bottom: float) -> str:
        """A dated line at each tick, from `top` down to the axis at `bottom`."""
        return "".join(
            element("line", x1=x, x2=x, y1=top, y2=bottom + 5, stroke=FAINT, stroke_width=0.6)
            + _TICKS.write(label, x, bottom + 19, text_anchor="middle")
            for x, label in self._ticks()
        ) + element("line", x1=self.left, x2=self.right, y1=bottom, y2=bottom, stroke=MUTED)

    def uploads(self, bottom: float, height: float) -> str:
        """A bar for each day, darker within the bursty periods."""
        story = self._story
        most = max(story.uploads.values())
        bars: dict[str, list[str]] = {_QUIET: [], _BURSTY: []}
        for day, videos in story.uploads.items():
            start, end = map(self._x, self._day(day))
            top, end = bottom - height * videos / most, max(end, start + 0.8)
            corners = (start, bottom), (start, top), (end, top), (end, bottom)
            bursty = any(first <= day <= last for first, last in story.bursty_periods)
            bars[_BURSTY if bursty else _QUIET].append(
                f"M{points(*(complex(*corner) for corner in corners))}Z"
            )
        return "".join(element("path", d="".join(d), fill=fill) for fill, d in bars.items() if d)

    def _x(self, seconds: float) -> float:
        return _interpolate(seconds, self._seconds, self._xs)

    def _day(self, day: date) -> tuple[float, float]:
        start, end = (datetime.combine(day, clock, self._zone) for clock in (time.min, time.max))
        return start.timestamp(), end.timestamp()

    def _ticks(self) -> list[tuple[float, str]]:
        """The roundest dates that have room for their labels."""
        ticks: list[tuple[float, str]] = []
        for _, x, label in sorted(self._round_dates()):
            if all(abs(x - other) >= _TICK_SPACING for other, _ in ticks):
                ticks.append((x, label))
        return sorted(ticks)

    def _round_dates(self) -> Iterator[tuple[int, float, str]]:
        for x in range(int(self.left), int(self.right), _TICK_SEARCH):
            now = datetime.fromtimestamp(_interpolate(x, self._xs, self._seconds), self._zone)
            day = datetime.combine(now.date(), time.min, self._zone)
            week = day.replace(day=min(day.day - (day.day - 1) % 7, 22))
            dates = [(day.replace(month=1, day=1), "{0.year}"), (day.replace(day=1), "1 {0:%b}")]
            dates += [(week, "{0.day} {0:%b}"), (day, "{0.day} {0:%b}")]
            if len(self._story.uploads) < 4:
                dates.append((day.replace(hour=now.hour - now.hour % 6), "{0:%H:%M}"))
            for rank, (when, pattern) in enumerate(dates):
                if when.timestamp() >= self._seconds[0]:
                    yield rank, self.x(when), pattern.format(when)


def _interpolate(value: float, knots: list[float], images: list[float]) -> float:
    at = min(max(bisect_right(knots, value), 1), len(knots) - 1)
    share = (value - knots[at - 1]) / (knots[at] - knots[at - 1])
    return images[at - 1] + share * (images[at] - images[at - 1])
