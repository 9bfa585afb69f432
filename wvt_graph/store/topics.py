"""Topic nodes. They are updated in place, so what analysts attach to them survives."""

import polars as pl

from wvt_graph.model import Result
from wvt_graph.store.frames import load, read_pages
from wvt_graph.store.graph import Runner

_MEMBERS = {"id": pl.String, "topic_id": pl.String}


def read_topic_ids(runner: Runner) -> list[str]:
    return list(runner.value("read/topic_ids"))


def read_topic_members(runner: Runner) -> pl.DataFrame:
    """The videos whose primary event is in a topic, before any correction."""
    return read_pages(runner, "read/topic_members", _MEMBERS)


def read_mined_assignments(runner: Runner) -> pl.DataFrame:
    """Every video with its topic before any correction, null where it has none."""
    return read_pages(runner, "read/mined_assignments", _MEMBERS)


def write_topics(runner: Runner, result: Result) -> None:
    """Add or update the result's topics, and record which split from which."""
    load(runner, "write/topics", result.topics)
    load(runner, "write/topics_split", result.splits)


def retire_topics(runner: Runner, result: Result) -> None:
    load(
        runner,
        "write/topics_retire",
        result.retired,
        own_properties=[*result.topics.columns, "start", "end"],
    )
