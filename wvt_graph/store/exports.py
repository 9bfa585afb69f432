"""Reads the result as tables."""

from dataclasses import asdict

import polars as pl

from wvt_graph.model import TEXTS, TIME
from wvt_graph.scope import Scope
from wvt_graph.store.frames import read_frame, read_pages
from wvt_graph.store.graph import Runner
from wvt_graph.store.videos import ASSIGNMENTS

_SPAN = {"start": TIME, "end": TIME, "size": pl.Int64}
_EVENTS = {
    **dict.fromkeys(("id", "name", "topic_id"), pl.String),
    "on_path": pl.Boolean,
    "slot_start": TIME,
    **_SPAN,
    "popularity": pl.Float64,
    "terms": TEXTS,
    "corrected": pl.String,
}
_TOPICS = {
    **dict.fromkeys(("id", "name", "kind", "status"), pl.String),
    **_SPAN,
    **dict.fromkeys(
        ("saliency", "confidence", "energy", "vitality", "heat", "outlook"), pl.Float64
    ),
    "provisional": pl.Boolean,
    "terms": TEXTS,
    "corrected": TEXTS,
}
_PLACED = {
    **dict.fromkeys(("id", "event_id", "topic_id", "field"), pl.String),
    "published_at": TIME,
    "hidden": pl.Boolean,
    "focus": pl.Float64,
}


def read_placed(runner: Runner, scope: Scope, field: str | None = None) -> pl.DataFrame:
    """The videos in scope, each with its primary event, its topic and one property of its own."""
    return read_pages(runner, "read/placed_videos", _PLACED, **asdict(scope), field=field)


def read_results(runner: Runner) -> pl.DataFrame:
    """Each video's primary event and topic, and the correction that put it there, if any did."""
    return read_pages(runner, "read/assignments", {**ASSIGNMENTS, "corrected": pl.String})


def read_events(runner: Runner) -> pl.DataFrame:
    return read_frame(runner, "read/event_table", _EVENTS).sort("start", "id")


def read_topics(runner: Runner) -> pl.DataFrame:
    topics = read_frame(runner, "read/topic_table", _TOPICS)
    return topics.sort("saliency", "id", descending=[True, False])
