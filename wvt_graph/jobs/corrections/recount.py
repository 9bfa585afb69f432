"""Brings sizes, dates and energies in line with the videos that merges and moves have shifted."""

from collections.abc import Mapping, Sequence
from typing import Any

import polars as pl

from wvt_graph.mining.energy import Aging, Calendar
from wvt_graph.mining.identity import derive_ids
from wvt_graph.mining.lives import SERIES, describe_lives, window_slots
from wvt_graph.model import TIME
from wvt_graph.settings import Settings
from wvt_graph.slots import SlotGrid
from wvt_graph.store.corrections import Place
from wvt_graph.store.frames import load, read_frame
from wvt_graph.store.graph import Runner
from wvt_graph.store.window import read_slots, read_topics
from wvt_graph.text.words import search_tokens

_MOVED = pl.Schema({"videos": pl.String, "topic_id": pl.String, "time": pl.Int64})


class Recount:
    def __init__(self, runner: Runner, header: Mapping[str, Any]) -> None:
        self._runner, self._closed = runner, header["closed_slot"]
        self._settings = Settings.model_validate_json(header["settings"])
        self._grid = SlotGrid.of(self._settings)

    def place_videos(self, moves: Mapping[str, str | None], places: Mapping[str, Place]) -> None:
        """Add an event for each topic and slot that videos are moved to."""
        rows = [(video, to, places[video].published_at) for video, to in moves.items() if to]
        time = (pl.col("time") * 1000).cast(TIME)
        events = (
            pl.DataFrame(sorted(rows), _MOVED, orient="row")
            .group_by("topic_id", slot=self._grid.slot(time), maintain_order=True)
            .agg("videos", start=time.min(), end=time.max())
        )
        seeds = (f"{slot}:{topic}" for topic, slot in events["topic_id", "slot"].iter_rows())
        events = events.with_columns(
            id=pl.Series(derive_ids("e", seeds), dtype=pl.String),
            slot_start=self._grid.starts(events["slot"]),
        )
        load(self._runner, "write/correction_place_videos", events)

    def describe_topics(self, ids: Sequence[str], gone: Sequence[str]) -> set[str]:
        """Describe the topics anew from their events. Returns those left without a video."""
        runner = self._runner
        series = read_frame(runner, "read/correction_series", SERIES, ids=ids)
        series = series.filter(pl.col("size").sum().over("id") > 0)
        topics = read_topics(runner, ids).select("id", "name", "terms", "focus", "confidence")
        heats = runner.value("read/correction_heats", excluded=[*ids, *gone])
        topics = describe_lives(topics, series, self._calendar(), self._grid, heats)
        load(runner, "write/topics", topics)
        load(runner, "write/topics_span", topics.select("id"))
        return set(ids) - set(topics["id"])

    def _calendar(self) -> Calendar:
        slots = read_slots(self._runner)
        agings = [(at, Aging(*rates)) for at, *rates in slots["slot", "alpha", "beta"].iter_rows()]
        thin = frozenset(slots.filter("thin")["slot"])
        return Calendar(self._closed, window_slots(self._settings), thin, agings)


def words_of(names: Mapping[str, str]) -> dict[str, list[str]]:
    """The words by which `--follow` is to find each renamed topic's alerts."""
    words = search_tokens(pl.Series(list(names.values()), dtype=pl.String))
    return dict(zip(names, words.to_list(), strict=True))
