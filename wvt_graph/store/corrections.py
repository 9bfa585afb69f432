"""Correction nodes, and the marks that applying them leaves on the result.

A node that is changed keeps its mined properties in an `Original`. A mined relationship that must
go becomes a `SET_ASIDE`, and one that is added has `corrected: true`. So all can be lifted exactly.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wvt_graph.errors import NotFoundError
from wvt_graph.records import TopicRef
from wvt_graph.records.corrections import Correction
from wvt_graph.store.graph import Row, Runner
from wvt_graph.store.views import resolve_topic


class Overlap(NamedTuple):
    """A mined topic that holds some of a correction's anchors."""

    topic: str
    shared: int  # the anchors in it
    older: int  # its videos in the slots that there were when the correction was made
    arrived: int  # the videos that those slots have gained since, in any topic or none
    kept_id: bool  # it has the id of the topic that was corrected


class Place(NamedTuple):
    """Where a stored video is."""

    topic_id: str | None
    topic: str | None  # its name
    hidden: bool | None
    published_at: int  # in milliseconds


Overlaps = dict[tuple[str, str], list[Overlap]]  # by correction, and side: "topic" or "other"


def has_corrections(runner: Runner) -> bool:
    return bool(runner.value("read/corrections_any"))


def read_corrections(runner: Runner) -> list[Correction]:
    """Oldest first."""
    return [Correction(**row["correction"]) for row in runner.rows("read/corrections")]


def read_troubled(runner: Runner) -> list[Correction]:
    """The corrections that no longer apply, or not in full."""
    return [correction for correction in read_corrections(runner) if correction.problem]


def add_corrections(runner: Runner, corrections: Sequence[Row]) -> list[str]:
    """Anchor each to the videos of its `topic_id` and `other_id`, and return their ids."""
    return list(runner.value("write/corrections_add", corrections=corrections))


def forget_videos(runner: Runner, ids: Iterable[str]) -> None:
    """Strike videos from every correction. One that is left without any stays, and lapses."""
    runner.run("write/corrections_forget", forgotten=dict.fromkeys(ids, True))


def read_overlaps(runner: Runner) -> Overlaps:
    overlaps: Overlaps = defaultdict(list)
    for row in runner.rows("read/correction_overlaps"):
        overlaps[row.pop("correction"), row.pop("side")].append(Overlap(**row))
    return overlaps


def read_places(runner: Runner, video_ids: Iterable[str]) -> dict[str, Place]:
    """Leaves out the videos that are not stored."""
    ids = sorted(set(video_ids))
    rows = runner.rows("read/correction_places", ids=ids) if ids else []
    return {row.pop("id"): Place(**row) for row in rows}


def find_topic(runner: Runner, text: str) -> TopicRef:
    """The topic with this id, old or new, or the only one with this name."""
    found = [TopicRef(**row) for row in runner.rows("read/correction_topics", text=text.strip())]
    if len(found) > 1:
        ids = ", ".join(topic.id for topic in found)
        raise NotFoundError(f"Several topics are named {text!r}. Use one of their ids: {ids}.")
    if found:
        return found[0]
    return find_topic(runner, resolve_topic(runner, text.strip(), "id or name"))


def find_channel(runner: Runner, text: str) -> str:
    """The channel's name as its videos spell it."""
    channel = runner.value("read/correction_channel", channel=text.strip())
    if channel is None:
        raise NotFoundError(f"No stored video is of a channel named {text!r}.")
    return str(channel)
