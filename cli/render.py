"""How topics, videos and dates look on a terminal."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from datetime import datetime
from typing import TYPE_CHECKING
from zoneinfo import ZoneInfo

from .output import show_table

if TYPE_CHECKING:
    from wvt_graph.records import Topic, Video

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


def show_videos(videos: Sequence["Video"], timezone: str) -> None:
    show_table(
        ("Video", "Date", "Views", "Channel", "Title"),
        (
            (one.id, day(one.published_at, timezone), one.views, one.channel, one.title)
            for one in videos
        ),
        text="Channel,Title",
    )
