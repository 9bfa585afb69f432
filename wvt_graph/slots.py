"""The grid of half-open time slots, counted from 1970-01-01 in the workspace's time zone."""

import math
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Self
from zoneinfo import ZoneInfo

import polars as pl

from wvt_graph.model import TIME, mapped
from wvt_graph.settings import Settings, SlotLength

_MEAN_MONTH_DAYS = 30.44


@dataclass(frozen=True)
class SlotGrid:
    """Numbers slots by the wall clock, so that a day starts at midnight all year."""

    length: SlotLength
    timezone: str

    @classmethod
    def of(cls, settings: Settings) -> Self:
        return cls(SlotLength.parse(settings.slot), settings.timezone)

    @property
    def days(self) -> float:
        """The usual length of a slot."""
        return _MEAN_MONTH_DAYS if self.length.hours is None else self.length.hours / 24

    def slots_in(self, days: float) -> int:
        """How many slots it takes to cover that many days."""
        return math.ceil(days / self.days)

    def slot(self, time: pl.Expr) -> pl.Expr:
        """The number of the slot that holds each time."""
        local = time.dt.convert_time_zone(self.timezone).dt.replace_time_zone(None)
        if self.length.hours is None:
            return ((local.dt.year() - 1970) * 12 + local.dt.month() - 1).cast(pl.Int64)
        return local.dt.epoch("s") // (self.length.hours * 3600)

    def slot_at(self, time: datetime) -> int:
        return int(pl.select(self.slot(pl.lit(time.astimezone(UTC)))).item())

    def start(self, slot: int) -> datetime:
        """The first instant of a slot, in UTC. A slot ends where the next starts."""
        zone = ZoneInfo(self.timezone)
        if self.length.hours is None:
            local = datetime(1970 + slot // 12, slot % 12 + 1, 1, tzinfo=zone)
        else:
            local = datetime(1970, 1, 1, tzinfo=zone) + timedelta(hours=slot * self.length.hours)
        return local.astimezone(UTC)

    def starts(self, slots: pl.Series) -> pl.Series:
        """`start` for a column of slots."""
        distinct = slots.unique()
        starts = pl.Series([self.start(slot) for slot in distinct], dtype=TIME)
        return mapped(slots, distinct, starts)

    def last_closed(self, times: pl.Series, until: datetime | None = None) -> int | None:
        """The last slot that ends by `until`, or else by the newest time not in the future."""
        now = datetime.now(UTC)
        newest = min(until, now) if until else times.filter(times <= now).max()
        return self.slot_at(newest) - 1 if isinstance(newest, datetime) else None
