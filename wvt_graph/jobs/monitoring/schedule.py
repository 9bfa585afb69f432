"""Which slots a run takes, and the window of videos that slides over them."""

from collections.abc import Iterator
from datetime import UTC, datetime
from threading import Event

import polars as pl

from wvt_graph.jobs.monitoring.alerts import Audience
from wvt_graph.jobs.monitoring.calendar import revised_slots
from wvt_graph.jobs.monitoring.step import Stepper
from wvt_graph.mining.lives import window_slots
from wvt_graph.mining.volumes import count_volumes
from wvt_graph.scope import instant
from wvt_graph.settings import Settings
from wvt_graph.slots import SlotGrid
from wvt_graph.store.sweep import sweep
from wvt_graph.store.videos import last_upload, next_upload, read_period
from wvt_graph.store.window import read_slots
from wvt_graph.store.writer import Writer
from wvt_graph.summaries import SlotReport

_NEWS_DAYS = 7  # an older slot is history, and its alerts are not sent
_LONG_AGO = datetime(1, 1, 1, tzinfo=UTC)


class Schedule:
    def __init__(
        self,
        writer: Writer,
        settings: Settings,
        until: datetime | None,
        audience: Audience,
        has_footage: bool,
    ) -> None:
        self._writer, self._audience = writer, audience
        self._grid, self._window = SlotGrid.of(settings), window_slots(settings)
        now = datetime.now(UTC)
        self._end = min(until or now, now)
        newest = self._end if until else last_upload(writer, now)
        self._since = instant(settings.since, settings.timezone, "--since") or _LONG_AGO
        oldest = next_upload(writer, self._since)
        self._open = (
            self._grid.slot_at(newest) if newest and oldest and oldest < self._end else None
        )
        self._is_first = read_slots(writer).is_empty()
        header = writer.row("read/header")
        closed = (
            self._grid.slot_at(oldest or now) - 1
            if self._is_first or not header
            else header["closed_slot"]
        )
        self._stepper = Stepper(writer, settings, closed, has_footage)
        self._videos, self._read_until = read_period(writer, now, now), self._since
        sweep(writer)

    @property
    def length(self) -> int:
        return 0 if self._open is None else max(self._open - self._stepper.closed, 0)

    @property
    def closed_until(self) -> datetime | None:
        started = not read_slots(self._writer).is_empty()
        return self._grid.start(self._stepper.closed + 1) if started else None

    def reports(self, stop: Event) -> Iterator[SlotReport]:
        stepper, taken = self._stepper, False
        if self._open is None or self._open < stepper.closed + 1:
            return
        last = self._open - 1
        slot = stepper.closed + 1
        if slot > last and self._is_revised(last):
            slot = last  # taken again, for its window's late videos and view counts
        while slot <= last and not stop.is_set():
            yield stepper.take(slot, self._window_of(slot), self._audience_of(last - slot))
            slot, taken = self._after(slot, last), True
        if not stop.is_set() and (taken or self._is_revised(self._open)):
            videos = self._window_of(self._open)
            if self._open in count_volumes(videos, self._grid)["slot"]:
                yield stepper.take(self._open, videos, None)

    def finish(self, *, complete: bool) -> int:
        """Count the videos that no slot has taken, though theirs has closed."""
        end = self._grid.start(self._stepper.closed + 1 - self._window)
        too_late = max(int(self._writer.value("read/too_late", start=self._since, end=end)), 0)
        if complete:
            self._writer.run("write/outdated_set", outdated=too_late > 0)
        return too_late

    def _is_revised(self, slot: int) -> bool:
        volumes = count_volumes(self._window_of(slot), self._grid)
        return bool(revised_slots(volumes, read_slots(self._writer)))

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

    def _window_of(self, slot: int) -> pl.DataFrame:
        """Each video is read once, so `slot` must never go back."""
        start, end = (
            self._grid.start(slot - self._window),
            min(self._grid.start(slot + 1), self._end),
        )
        if end > self._read_until:
            arrived = read_period(self._writer, max(start, self._read_until), end)
            self._videos, self._read_until = pl.concat([self._videos, arrived], rechunk=True), end
        self._videos = self._videos.filter(pl.col("published_at") >= start)
        return self._videos
