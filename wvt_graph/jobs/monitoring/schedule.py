"""Which slots a run takes, and the window of videos that slides over them."""

from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from threading import Event

import polars as pl

from wvt_graph.jobs.monitoring.alerts import Audience
from wvt_graph.jobs.monitoring.calendar import revised_slots
from wvt_graph.jobs.monitoring.step import Stepper
from wvt_graph.mining.lives import window_start
from wvt_graph.mining.volumes import count_volumes, videos_by_slot
from wvt_graph.records.summaries import SlotReport
from wvt_graph.scope import instant
from wvt_graph.settings import Settings
from wvt_graph.slots import SlotGrid
from wvt_graph.store.schema import stored_closed_slot
from wvt_graph.store.sweep import sweep
from wvt_graph.store.videos import last_upload, next_upload, read_period
from wvt_graph.store.window import read_slots
from wvt_graph.store.writer import Writer

_NEWS_DAYS = 7  # an older slot is history, and its alerts are not sent
_LONG_AGO = datetime(1, 1, 1, tzinfo=UTC)


class Schedule:
    def __init__(
        self,
        writer: Writer,
        settings: Settings,
        until: datetime | None,
        audience: Audience,
        home: Path,
    ) -> None:
        sweep(writer)
        self._writer, self._settings, self._audience = writer, settings, audience
        self._grid, now = SlotGrid.of(settings), datetime.now(UTC)
        self._since = instant(settings.since, settings.timezone, "--since") or _LONG_AGO
        self._end = min(until or now, now)
        self._videos, self._read_until = read_period(writer, now, now), self._since

        oldest = min(next_upload(writer, self._since) or self._end, self._end)
        newest = self._end if until else last_upload(writer, now)
        self._is_first = read_slots(writer).is_empty()
        closed = self._grid.slot_at(oldest) - 1 if self._is_first else stored_closed_slot(writer)
        self._open = self._grid.slot_at(newest) if newest and oldest < self._end else closed
        self._stepper = Stepper(writer, settings, closed, home)

    @property
    def length(self) -> int:
        return max(self._open - self._stepper.closed, 0)

    @property
    def closed_until(self) -> datetime | None:
        started = not read_slots(self._writer).is_empty()
        return self._grid.start(self._stepper.closed + 1) if started else None

    def reports(self, stop: Event) -> Iterator[SlotReport]:
        if not self.length:
            return
        slot, last = self._stepper.closed + 1, self._open - 1
        if slot > last and self._is_revised(last):
            slot = last  # taken again, for its window's late videos and view counts
        closes_any = slot <= last
        while slot <= last and not stop.is_set():
            yield self._take(slot, self._audience_of(last - slot))
            slot = self._after(slot, last)
        has_videos = (
            next_upload(self._writer, self._grid.start(self._open)) or self._end
        ) < self._end
        if has_videos and not stop.is_set() and (closes_any or self._is_revised(self._open)):
            yield self._take(self._open, None)

    def count_too_late(self) -> int:
        """The videos that no slot has taken, though theirs has closed."""
        end = self._grid.start(self._stepper.closed + 1)
        return max(int(self._writer.value("read/too_late", start=self._since, end=end)), 0)

    def _take(self, slot: int, audience: Audience | None) -> SlotReport:
        return self._stepper.take(self._slide_to(slot), self._videos, audience)

    def _is_revised(self, slot: int) -> bool:
        self._slide_to(slot)
        return bool(
            revised_slots(count_volumes(self._videos, self._grid), read_slots(self._writer))
        )

    def _audience_of(self, age: int) -> Audience:
        """A first run catches up on all but its last slot; a later one, on all but a week."""
        is_news = age < (1 if self._is_first else self._grid.slots_in(_NEWS_DAYS))
        return Audience(self._audience.follow, self._audience.send and is_news)

    def _after(self, slot: int, last: int) -> int:
        """The next slot to take. Once no topic is left alive, empty ones are passed over."""
        if slot == last or not self._videos.is_empty() or self._writer.value("read/any_living"):
            return slot + 1
        upload = next_upload(self._writer, self._grid.start(slot + 1))
        return last if upload is None else min(self._grid.slot_at(upload), last)

    def _slide_to(self, slot: int) -> range:
        """Hold the videos of the window that ends with `slot`. Each is read once."""
        first = window_start(slot, videos_by_slot(read_slots(self._writer)), self._settings)
        start, end = self._grid.start(first), min(self._grid.start(slot + 1), self._end)
        if end > self._read_until:
            arrived = read_period(self._writer, max(start, self._read_until), end)
            self._videos, self._read_until = pl.concat([self._videos, arrived], rechunk=True), end
        self._videos = self._videos.filter(pl.col("published_at") >= start)
        return range(first, slot + 1)
