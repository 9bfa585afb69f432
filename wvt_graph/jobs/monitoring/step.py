"""Takes one slot, in one transaction. It depends on the graph alone, so a run can stop anywhere."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import polars as pl

from wvt_graph.jobs.advance import advance
from wvt_graph.jobs.corrections.ignoring import without_ignored
from wvt_graph.jobs.corrections.overlay import uncorrected_publication
from wvt_graph.jobs.describe import (
    assemble,
    describe_events,
    members_of,
    topic_series,
    with_topic_ids,
)
from wvt_graph.jobs.footage import read_footage
from wvt_graph.jobs.monitoring.alerts import Audience, raise_alerts, record_picks
from wvt_graph.jobs.monitoring.calendar import revised_slots, update_calendar
from wvt_graph.jobs.monitoring.continuity import Continuity
from wvt_graph.mining.lives import describe_lives
from wvt_graph.mining.volumes import count_volumes
from wvt_graph.model import History, mapped
from wvt_graph.records.summaries import SlotReport
from wvt_graph.settings import Settings
from wvt_graph.slots import SlotGrid
from wvt_graph.store.alerts import read_alerts
from wvt_graph.store.draft import result_header
from wvt_graph.store.sweep import sweep
from wvt_graph.store.window import Window, read_slots
from wvt_graph.store.writer import Writer


@dataclass
class Stepper:
    writer: Writer
    settings: Settings
    closed: int  # the last slot that the graph has closed
    home: Path
    _terms: dict[Any, Any] = field(default_factory=dict)

    def take(self, span: range, videos: pl.DataFrame, audience: Audience | None) -> SlotReport:
        """Take the last slot of a window, given its videos. Without an audience, it is open."""
        settings, grid, slot = self.settings, SlotGrid.of(self.settings), span[-1]
        closed = slot if audience else self.closed
        volumes, slots = count_volumes(videos, grid), read_slots(self.writer)
        fresh = {slot, *(revised_slots(volumes, slots) if audience else ())}
        footage = read_footage(self.home, videos)
        videos, footage = without_ignored(self.writer, videos, footage)

        with uncorrected_publication(self.writer, **result_header(settings, closed)) as transaction:
            window = Window.read(transaction, span.start, self.closed)
            draft, history = window.draft(transaction), _history(window, videos)
            grouping = advance(
                videos,
                history,
                fresh,
                settings,
                draft.analyse,
                footage,
                settle=audience is not None,
                terms_cache=self._terms,
            )

            memberships = pl.concat([history.memberships, grouping.memberships], how="diagonal")
            members = members_of(videos, memberships, grouping.events)
            carried = Continuity.trace(transaction, window, grouping, members, grid, closed, slot)
            events = with_topic_ids(grouping.events, carried.lineage.ids)
            added = members.filter(pl.col("event") >= window.events.height)
            new = describe_events(events, added, grouping, grid)
            kept = _kept_events(events, window)
            series = carried.extended(topic_series(pl.concat([kept, new[kept.columns]]), members))
            calendar, slots = update_calendar(slots, volumes, series, settings, fresh, closed)
            topics = describe_lives(carried.topics, series, calendar, grid)

            tables = {"slots": slots, "topics": topics, "events": new}
            result = assemble(grouping, added, carried.lineage, settings, closed, **tables)
            window.write(transaction, draft, result, kept)
            alerts = []
            if audience:
                record_picks(transaction, topics, series, calendar)
                popular = with_topic_ids(members.filter("primary"), carried.lineage.ids)
                popular = popular.with_columns(videos["views"].gather(popular["video"]))
                alerts = raise_alerts(
                    transaction, topics, series, popular, carried, calendar, settings, audience
                )
        self.closed = closed
        sweep(self.writer)
        return SlotReport(
            start=grid.start(slot),
            end=grid.start(slot + 1),
            closed=audience is not None,
            thin=slot in calendar.thin,
            videos=volumes.filter(slot=slot)["videos"].sum(),
            events=new.height,
            alerts=read_alerts(self.writer, alerts),
        )


def _history(window: Window, videos: pl.DataFrame) -> History:
    rows = mapped(window.members["id"], videos["id"], pl.int_range(videos.height, eager=True))
    first_event = pl.col("event").min().over("topic_id")
    topic = pl.when(pl.col("topic_id").is_not_null()).then(first_event).rank("dense").cast(pl.Int64)
    return History(
        events=window.events.select("event", "slot", topic=topic - 1, popularity="popularity"),
        memberships=window.members.select(rows.alias("video"), "event", "primary")
        .drop_nulls()
        .sort("video", "event"),
        links=window.links.select("source", "target", "weight", "densified"),
    )


def _kept_events(events: pl.DataFrame, window: Window) -> pl.DataFrame:
    """The stored events as they are now. Each keeps the step that it came in by."""
    stored = window.events.select("event", "saliency", earlier="popularity")
    return events.join(stored, on="event").select(
        "event",
        "slot",
        "topic_id",
        "on_path",
        "popularity",
        pl.col("saliency") + (pl.col("popularity") - pl.col("earlier")),
    )
