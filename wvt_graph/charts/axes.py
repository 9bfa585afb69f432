"""Axes for charts that stretch with the page: places across are percentages of the width."""

import math
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

_MOST_TICKS = 9
_HOUR_STEPS = (1, 3, 6, 12, 24, 48, 168, 336)
_MONTH_STEPS = (1, 2, 3, 6, 12, 24, 60, 120, 1200, 12000)
_MONTH = timedelta(days=30.44)


class Tick(NamedTuple):
    place: float
    label: str


@dataclass(frozen=True)
class TimeAxis:
    start: datetime
    end: datetime  # later than the start
    timezone: str

    def place(self, time: datetime) -> float:
        return round(100 * (time - self.start) / (self.end - self.start), 2)

    def ticks(self) -> list[Tick]:
        """Round times of the wall clock, as close together as can be read."""
        least = (self.end - self.start) / _MOST_TICKS
        hours = next((step for step in _HOUR_STEPS if timedelta(hours=step) >= least), None)
        if hours is None:
            return self._month_ticks(next(step for step in _MONTH_STEPS if step * _MONTH >= least))
        first = self._local(self.start).replace(hour=0, minute=0, second=0, microsecond=0)
        if hours >= 168:
            first -= timedelta(days=first.weekday())
        times = (first + timedelta(hours=hours * step) for step in range(24 + _MOST_TICKS))
        return [
            Tick(self.place(time), f"{time:%H:%M}" if time.hour else f"{time.day} {time:%b}")
            for time in times
            if self.start <= time < self.end
        ]

    def _month_ticks(self, step: int) -> list[Tick]:
        first, last = self._local(self.start), self._local(self.end)
        months = range(12 * first.year + first.month - 1, 12 * last.year + last.month)
        times = (
            datetime(month // 12, month % 12 + 1, 1, tzinfo=first.tzinfo)
            for month in months
            if month % step == 0
        )
        return [
            Tick(self.place(time), f"{time:%Y}" if time.month == 1 else f"{time:%b}")
            for time in times
            if self.start <= time < self.end
        ]

    def _local(self, time: datetime) -> datetime:
        return time.astimezone(ZoneInfo(self.timezone))


@dataclass(frozen=True)
class ValueAxis:
    """From 0 at the bottom to `most` at the top. Places are pixels down from the top."""

    most: float
    height: int

    def place(self, value: float) -> float:
        return round(self.height * (1 - value / (self.most or 1)), 1)

    def ticks(self, most_ticks: int, least_step: float = 0) -> list[Tick]:
        """The multiples of 1, 2 or 5 times a power of ten."""
        if not self.most:
            return []
        least = max(self.most / (most_ticks + 0.99), least_step)
        power = 10 ** math.floor(math.log10(least))
        step = next(factor * power for factor in (1, 2, 5, 10) if factor * power >= least)
        values = (step * count for count in range(1, int(self.most / step + 1e-9) + 1))
        return [Tick(self.place(value), f"{value:,g}") for value in values]
