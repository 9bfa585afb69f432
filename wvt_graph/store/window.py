"""The part of the result that one step of monitoring reads and changes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Self

import polars as pl

from wvt_graph.mining.volumes import VOLUMES
from wvt_graph.model import STEPS, TEXTS, TIME, Result
from wvt_graph.store.draft import ENDS, Draft
from wvt_graph.store.frames import load, read_frame
from wvt_graph.store.graph import Runner
from wvt_graph.store.topics import retire_topics, write_topics

_LINK = {"link": pl.String, "to": pl.String, "weight": pl.Float64, "densified": pl.Boolean}
_EVENTS = {
    **dict.fromkeys(("node", "id", "topic_id"), pl.String),
    **dict.fromkeys(("popularity", "saliency"), pl.Float64),
    "slot": pl.Int64,
    "on_path": pl.Boolean,
    "members": pl.List(pl.Struct({"id": pl.String, "primary": pl.Boolean})),
    "links": pl.List(pl.Struct(_LINK)),
    "steps": pl.List(pl.Struct({"to": pl.String, "weight": pl.Float64})),
}
_TOPICS = {
    **dict.fromkeys(("id", "name"), pl.String),
    **dict.fromkeys(("focus", "confidence"), pl.Float64),
    "terms": TEXTS,
    "start": pl.List(TIME),
    "size": pl.List(pl.Int64),
    "support": pl.List(pl.Float64),
    "alerts": pl.List(pl.Struct({"kind": pl.String, "slot": pl.Int64})),
}
_SLOTS = {**VOLUMES, "thin": pl.Boolean, "alpha": pl.Float64, "beta": pl.Float64}
_LIVING = ["new", "growing", "decaying"]


@dataclass(frozen=True)
class Window:
    """Events are numbered in the order of their slots and ids. Provisional ones are left out."""

    first_slot: int
    events: pl.DataFrame  # event, node, slot, popularity, saliency, topic_id, on_path
    members: pl.DataFrame  # event, id, primary
    links: pl.DataFrame  # source, target, link, weight, densified
    steps: pl.DataFrame  # STEPS
    topics: pl.DataFrame  # those that are living or have an event here, with series and alerts
    provisional: pl.DataFrame  # id, topic_id: where the open slot's videos were

    @classmethod
    def read(cls, runner: Runner, first_slot: int, closed: int) -> Self:
        """Also takes the provisional events out of the result."""
        stored = read_frame(runner, "read/window_events", _EVENTS, first_slot=first_slot)
        runner.run("write/events_retire", after=closed)
        events = stored.filter(pl.col("slot") <= closed).sort("slot", "id")
        events = events.with_columns(event=pl.int_range(pl.len()))
        provisional = _unnested(stored.filter(pl.col("slot") > closed), "topic_id", "members")
        return cls(
            first_slot=first_slot,
            events=events.drop("id", "members", "links", "steps"),
            members=_unnested(events, "event", "members"),
            links=_forward(events, "links"),
            steps=_forward(events, "steps").select(STEPS.names()),
            topics=read_topics(runner, stored["topic_id"].drop_nulls().unique().to_list(), _LIVING),
            provisional=provisional.filter("primary").drop("primary").drop_nulls(),
        )

    def draft(self, runner: Runner) -> Draft:
        return Draft(runner, self.events, self.links, self.first_slot)

    def write(self, runner: Runner, draft: Draft, result: Result, kept: pl.DataFrame) -> None:
        """Write what differs. `kept` has the stored events as they are now, `result` the new."""
        steps = result.steps.join(self.steps, on=STEPS.names(), how="anti")
        left = self.steps.join(result.steps, on=STEPS.names(), how="anti")
        load(runner, "write/steps_discard", draft.located(left, *ENDS))
        draft.complete(replace(result, steps=steps))
        draft.attach_videos(result)
        runner.run("write/events_promote")

        revised = kept.join(self.events, on=["event", "popularity"], how="anti")
        load(runner, "write/events_revise", draft.located(revised, "event"))
        place = ["event", "topic_id", "on_path"]
        moved = kept.join(self.events, on=place, how="anti", nulls_equal=True).select(place)
        load(runner, "write/events_unplace", draft.located(moved, "event"))
        write_topics(runner, result)
        load(runner, "write/topic_events", draft.placed(pl.concat([moved, result.events[place]])))
        load(runner, "write/topics_absorb", result.retired.drop_nulls("successor"))
        retire_topics(runner, result)

        before = self.events.join(moved, on="event", how="semi")
        touched = (frame["topic_id"] for frame in (before, moved, result.events, self.provisional))
        changed = pl.concat([*touched, result.retired["successor"]]).drop_nulls().unique()
        load(runner, "write/topics_span", changed.to_frame("id"))
        load(runner, "write/topics_bridge", changed.to_frame("id"), first_slot=self.first_slot)
        runner.run("write/slots_clear", after=result.closed_slot)
        load(runner, "write/slots", result.slots)


def read_slots(runner: Runner) -> pl.DataFrame:
    return read_frame(runner, "read/slots", _SLOTS)


def read_topics(runner: Runner, ids: Sequence[str], statuses: Sequence[str] = ()) -> pl.DataFrame:
    topics = read_frame(runner, "read/window_topics", _TOPICS, ids=ids, statuses=statuses)
    return topics.sort("id")


def read_dead_topics(
    runner: Runner, terms: pl.Series, end: datetime, least_size: int
) -> pl.DataFrame:
    """The topics that ended before `end` and lead with one of the terms: id, terms."""
    wanted = dict.fromkeys(terms.drop_nulls().str.to_lowercase(), True)
    found = {"id": pl.String, "terms": TEXTS}
    return read_frame(
        runner, "read/dead_topics", found, terms=wanted, end=end, least_size=least_size
    )


def _unnested(events: pl.DataFrame, key: str, column: str) -> pl.DataFrame:
    return events.select(key, column).explode(column).drop_nulls(column).unnest(column)


def _forward(events: pl.DataFrame, column: str) -> pl.DataFrame:
    """The relationships listed in `column`, where they end at one of `events`."""
    listed = _unnested(events, "event", column).rename({"event": "source"})
    return listed.join(events.select(to="id", target="event"), on="to").drop("to").sort(ENDS)
