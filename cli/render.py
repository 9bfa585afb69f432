"""How topics and summaries look on a terminal."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from datetime import datetime
from typing import TYPE_CHECKING
from zoneinfo import ZoneInfo

from wvt_graph.output.wording import count

from .output import say, show_table

if TYPE_CHECKING:
    from wvt_graph import Workspace
    from wvt_graph.records import Topic
    from wvt_graph.records.summaries import IngestSummary

_BLOCKS = " ▁▂▃▄▅▆▇█"
_SPARK_WIDTH = 16


def day(time: datetime, timezone: str) -> str:
    return time.astimezone(ZoneInfo(timezone)).date().isoformat()


def period(start: datetime, end: datetime, timezone: str) -> str:
    first, last = day(start, timezone), day(end, timezone)
    return first if first == last else f"{first} → {last.removeprefix(first[:5])}"


def sparkline(topic: "Topic", slots: Sequence[datetime], width: int = _SPARK_WIDTH) -> str:
    """The topic's videos over the span of `slots`, which topics shown together share."""
    width = min(width, len(slots))
    videos, spans = [0] * width, [0] * width
    for index in range(len(slots)):
        spans[index * width // len(slots)] += 1
    for start, size in zip(topic.slot_starts, topic.slot_sizes, strict=True):
        videos[bisect_left(slots, start) * width // len(slots)] += size
    rates = [total / span for total, span in zip(videos, spans, strict=True)]
    return "".join(_BLOCKS[math.ceil(8 * (rate / max(rates)))] for rate in rates)


def show_topics(topics: Sequence["Topic"], timezone: str) -> None:
    slots = sorted({start for topic in topics for start in topic.slot_starts})
    show_table(
        ("Id", "Topic", "Kind", "Dates", "Videos", "Over time"),
        (
            (
                topic.id,
                topic.name,
                topic.kind,
                period(topic.start, topic.end, timezone),
                topic.size,
                sparkline(topic, slots),
            )
            for topic in topics
        ),
        text="Topic,Dates",
    )


def say_ingested(summary: "IngestSummary") -> None:
    say(
        f"{count(summary.added, 'video')} added, {summary.updated:,} updated, "
        f"{summary.unchanged:,} unchanged, {summary.skipped:,} skipped, "
        f"in the workspace {summary.workspace}"
    )
    if summary.not_videos:
        say(f"Left out {count(summary.not_videos, 'record')} of channels or playlists.")
    if summary.skipped_file:
        say(f"The skipped rows, each with its line and the reason, are in {summary.skipped_file}")


def say_where(workspace: "Workspace", options: str = "") -> None:
    connection = workspace.connect()
    if connection.browser_url:
        say(f"Neo4j Browser: {connection.browser_url}")
        say(f"Log in as {connection.username}; `wvt db env{options}` prints the password.")
    else:
        say(f"The graph is at {connection.address}; open it in that server's Neo4j Browser.")
