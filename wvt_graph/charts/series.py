"""A topic slot by slot: its uploads as bars, and its energy as an area."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import NamedTuple

from wvt_graph.charts.axes import Tick, TimeAxis, ValueAxis
from wvt_graph.records import Topic

_BAR_SHARE = 0.8  # of a column
_HEIGHT = 72
_SPARK_HEIGHT, _SPARK_COLUMNS = 30, 60
_SPARK_LEAST = 6  # videos at full height, so that two do not look like a wave
_AFTERMATH = 1.15
_LEAST_BAR = 1.5  # pixels


class Series(NamedTuple):
    """An SVG path in a box that is 100 wide."""

    path: str
    height: int
    ticks: list[Tick]


def life_axis(topics: Sequence[Topic], slot: timedelta, timezone: str) -> TimeAxis:
    """From the first slot of any of the topics to the end of the last."""
    starts = [start for topic in topics for start in topic.slot_starts]
    return TimeAxis(min(starts), max(starts) + slot, timezone)


def topic_axis(topic: Topic, slot: timedelta, timezone: str) -> TimeAxis:
    """A topic's life, less most of the time in which its energy only drains away."""
    life = life_axis([topic], slot, timezone)
    slots = math.ceil(_AFTERMATH * (topic.end - life.start) / slot) + 1
    return replace(life, end=min(life.end, life.start + slots * slot))


def sparkline(topic: Topic, axis: TimeAxis, slot: timedelta) -> Series:
    """Uploads, with several slots to a bar on a long axis."""
    span = slot * math.ceil(round((axis.end - axis.start) / slot) / _SPARK_COLUMNS)
    sizes: Counter[datetime] = Counter()
    for start, size in zip(topic.slot_starts, topic.slot_sizes, strict=True):
        sizes[axis.start + span * ((start + slot / 2 - axis.start) // span)] += size
    return _bars(sizes, span, axis, ValueAxis(max(_SPARK_LEAST, *sizes.values()), _SPARK_HEIGHT))


def uploads(topic: Topic, axis: TimeAxis, slot: timedelta) -> Series:
    sizes = dict(zip(topic.slot_starts, topic.slot_sizes, strict=True))
    return _bars(sizes, slot, axis, ValueAxis(max(topic.slot_sizes), _HEIGHT))


def energy(topic: Topic, axis: TimeAxis, slot: timedelta) -> Series:
    """Eq. 13 at the end of each slot. It is 0 in the slots that the topic does not list."""
    values = ValueAxis(max(topic.slot_energies), _HEIGHT)
    points, reached = [], None
    for start, value in zip(topic.slot_starts, topic.slot_energies, strict=True):
        if start + slot / 2 > axis.end:
            break
        if reached is None or start - reached > slot / 2:
            points.append(f"{axis.place(start)},{_HEIGHT}")
        reached = start + slot
        points.append(f"{axis.place(reached)},{values.place(value)}")
    return Series(f"M{' '.join(points)}", _HEIGHT, values.ticks(2))


def _bars(sizes: dict[datetime, int], span: timedelta, axis: TimeAxis, values: ValueAxis) -> Series:
    height = values.height
    width, margin = axis.place(axis.start + span * _BAR_SHARE), span * (1 - _BAR_SHARE) / 2
    path = "".join(
        f"M{axis.place(start + margin)},{height}"
        f"V{min(values.place(size), height - _LEAST_BAR)}h{max(width, 0.1)}V{height}"
        for start, size in sizes.items()
        if size
    )
    return Series(path, height, values.ticks(2, least_step=1))
