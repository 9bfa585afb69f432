"""Reads the result as tables."""

import polars as pl

from wvt_graph.model import TEXTS, TIME
from wvt_graph.store.frames import read_frame
from wvt_graph.store.graph import Runner

_SPAN = {"start": TIME, "end": TIME, "size": pl.Int64}
_EVENTS = {
    **dict.fromkeys(("id", "name", "topic_id"), pl.String),
    "on_path": pl.Boolean,
    "slot_start": TIME,
    **_SPAN,
    "popularity": pl.Float64,
    "terms": TEXTS,
}
_TOPICS = {
    **dict.fromkeys(("id", "name", "kind", "status"), pl.String),
    **_SPAN,
    **dict.fromkeys(
        ("saliency", "confidence", "energy", "vitality", "heat", "outlook"), pl.Float64
    ),
    "provisional": pl.Boolean,
    "terms": TEXTS,
}


def read_events(runner: Runner) -> pl.DataFrame:
    return read_frame(runner, "read/event_table", _EVENTS).sort("start", "id")


def read_topics(runner: Runner) -> pl.DataFrame:
    topics = read_frame(runner, "read/topic_table", _TOPICS)
    return topics.sort("saliency", "id", descending=[True, False])
