"""Removing videos: hidden from readers in one step, and deleted once nothing derives from them.

A hidden video carries all that is needed to finish, so another run can take over at any point.
"""

from collections.abc import Sequence

import polars as pl

from wvt_graph.model import TEXTS
from wvt_graph.store.corrections import forget_videos
from wvt_graph.store.declarations import NODES
from wvt_graph.store.frames import load, read_frame
from wvt_graph.store.graph import Runner, Transaction
from wvt_graph.store.writer import Writer

# `others` are the sources that a video is left with. With none, it goes.
_CHOSEN = pl.Schema({"id": pl.String(), "node": pl.String(), "others": TEXTS})
_HIDDEN = {"node": pl.String, "mined": pl.Boolean, "topic": pl.String}
_BATCH_VIDEOS = 1_000


def read_source_paths(runner: Runner) -> list[str]:
    return list(runner.value("read/forget_paths"))


def choose_by_id(runner: Runner, ids: Sequence[str]) -> pl.DataFrame:
    return read_frame(runner, "read/forget_videos", _CHOSEN, id=sorted(set(ids)))


def choose_by_source(runner: Runner, paths: Sequence[str]) -> pl.DataFrame:
    return read_frame(runner, "read/forget_sourced", _CHOSEN, paths=paths)


def hide(transaction: Transaction, chosen: pl.DataFrame, paths: Sequence[str]) -> list[str]:
    """Take the videos and `paths` out of the graph's view. Returns the stories that went too."""
    is_shared = pl.col("others").list.len() > 0
    going = chosen.filter(~is_shared)
    load(transaction, "write/forget_unsource", chosen.filter(is_shared).drop("id"))
    load(transaction, "write/forget_hide", going.select("node"))
    transaction.run("write/forget_mark_topics")
    transaction.run("write/forget_mentions", ids=dict.fromkeys(going["id"], True))
    forget_videos(transaction, going["id"])
    stories = transaction.rows("read/forget_stories")
    transaction.run("write/forget_alerts")
    transaction.run("write/story_delete", ids=[story["id"] for story in stories], spared="")
    transaction.run("write/forget_sources", paths=paths)
    return [story["name"] for story in stories]


def read_hidden(runner: Runner) -> pl.DataFrame:
    return read_frame(runner, "read/forget_hidden", _HIDDEN)


def delete_hidden(writer: Writer, hidden: pl.DataFrame) -> None:
    """Delete what is left of their topics, then the videos with the tags that only they had."""
    own = [each.name for each in NODES["Topic"].properties]
    writer.run("write/forget_topics", id=hidden["topic"].drop_nulls().to_list(), own_properties=own)
    for batch in hidden.select("node").iter_slices(_BATCH_VIDEOS):
        with writer.transaction() as transaction:
            tags = load(transaction, "write/forget_untag", batch)
            transaction.run("write/tags_prune", names=tags)
            load(transaction, "write/forget_delete", batch)
