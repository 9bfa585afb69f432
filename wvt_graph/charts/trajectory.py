"""Fig. 10(a) of Cao et al.: a topic's events by time and hot degree, and the links between them.

Places across are percentages, so the chart stretches to any page while its text keeps its size.
"""

import math
from collections.abc import Collection, Sequence
from datetime import datetime
from typing import NamedTuple

from wvt_graph.charts.axes import Tick, TimeAxis, ValueAxis
from wvt_graph.charts.callouts import Flag, Place, raise_flags
from wvt_graph.charts.drawing import Font
from wvt_graph.output.wording import fresh_terms
from wvt_graph.records import Link, TopicDetail, TopicEvent

_HEIGHT = 250
_NARROWEST = 860  # pixels: on a narrower chart, the stylesheet hides the labels
_CROWD, _MOST_EVENTS, _MOST_PEAKS = 60, 600, 6
_PEAK_DISTANCE, _PEAK_SHARE = 7, 0.15  # of the width in percent; of the highest peak
_PEAK_RADIUS = 10
_FONT = Font(13, bold=True)
_LEAST_WIDTH, _MOST_WIDTH, _TEXT_HEIGHT = 120, 190, 30  # of a label
PICTURE_WIDTH, PICTURE_HEIGHT = 96, 54


class Dot(NamedTuple):
    event: TopicEvent
    x: float
    y: float
    radius: float


class Stroke(NamedTuple):
    link: Link
    source: Dot
    target: Dot
    width: float


class Label(NamedTuple):
    dot: Dot
    text: str
    place: Place


class Trajectory(NamedTuple):
    dots: list[Dot]  # the peaks are not among them
    peaks: list[Dot]
    strokes: list[Stroke]
    labels: list[Label]
    ticks: list[Tick]
    crowded: bool
    height: int
    headroom: int  # pixels that the labels need above the highest event


def find_peaks(topic: TopicDetail, axis: TimeAxis) -> list[TopicEvent]:
    """The hottest few events that are each the hottest of their time, in order of time."""
    peaks: list[TopicEvent] = []
    hottest = by_hot_degree(topic.events)[:_MOST_EVENTS]
    for event in hottest:
        x = axis.place(_middle(event))
        alone = all(abs(x - axis.place(_middle(peak))) >= _PEAK_DISTANCE for peak in peaks)
        if alone and event.popularity >= _PEAK_SHARE * hottest[0].popularity:
            peaks.append(event)
    return sorted(peaks[:_MOST_PEAKS], key=_middle)


def by_hot_degree(events: Sequence[TopicEvent]) -> list[TopicEvent]:
    return sorted(events, key=lambda event: (-event.popularity, -event.size, event.id))


def lay_out(
    topic: TopicDetail, axis: TimeAxis, peaks: Sequence[TopicEvent], pictured: Collection[str]
) -> Trajectory:
    """`pictured` names the peaks whose labels need room for a keyframe."""
    values = ValueAxis(max((event.popularity for event in topic.events), default=0), _HEIGHT)
    dots = _dots(topic, axis, values)
    tops = [dots[peak.id]._replace(radius=_PEAK_RADIUS) for peak in peaks]
    numbered = {peak.id for peak in peaks}
    others = [dot for dot in dots.values() if dot.event.id not in numbered]
    labels = _labels(topic, tops, others, pictured)
    return Trajectory(
        dots=sorted(others, key=lambda dot: (dot.event.on_path, -dot.radius)),
        peaks=tops,
        strokes=_strokes(topic.links, dots),
        labels=labels,
        ticks=values.ticks(4),
        crowded=len(dots) >= _CROWD,
        height=_HEIGHT,
        headroom=math.ceil(-min([0.0, *(label.place.top for label in labels)])),
    )


def _middle(event: TopicEvent) -> datetime:
    return event.start + (event.end - event.start) / 2


def _dots(topic: TopicDetail, axis: TimeAxis, values: ValueAxis) -> dict[str, Dot]:
    """Area follows the number of videos. The more events, the smaller all are."""
    events = by_hot_degree(topic.events)[:_MOST_EVENTS]
    largest = max((event.size for event in events), default=1)
    widest = 9 if len(events) < _CROWD else 6
    return {
        event.id: Dot(
            event,
            axis.place(_middle(event)),
            values.place(event.popularity),
            round(max(widest * math.sqrt(event.size / largest), widest / 3), 1),
        )
        for event in events
    }


def _strokes(links: Sequence[Link], dots: dict[str, Dot]) -> list[Stroke]:
    """The path, and each branch's strongest link: all links together would hide the shape."""
    drawn = [link for link in links if link.source in dots and link.target in dots]
    strongest = {
        end: link
        for link in sorted(drawn, key=lambda link: link.weight)
        for end in (link.source, link.target)
        if not dots[end].event.on_path
    }
    branches = {(link.source, link.target): link for link in strongest.values()}
    widest = 6 if len(dots) < _CROWD else 3
    return [
        Stroke(link, dots[link.source], dots[link.target], round(0.5 + widest * link.weight, 1))
        for link in [*branches.values(), *(link for link in drawn if link.on_path)]
    ]


def _labels(
    topic: TopicDetail, peaks: list[Dot], others: list[Dot], pictured: Collection[str]
) -> list[Label]:
    texts = [_caption(dot.event, topic.name) for dot in peaks]
    flags = [
        Flag(
            *_top(dot),
            width=max(_FONT.width(text), _LEAST_WIDTH) + 8,
            height=_TEXT_HEIGHT + (PICTURE_HEIGHT + 4) * (dot.event.id in pictured),
        )
        for dot, text in zip(peaks, texts, strict=True)
    ]
    places = raise_flags(flags, [_top(dot) for dot in peaks + others], _NARROWEST)
    return [
        Label(dot, text, places[flag])
        for dot, text, flag in zip(peaks, texts, flags, strict=True)
        if flag in places
    ]


def _top(dot: Dot) -> tuple[float, float]:
    return dot.x * _NARROWEST / 100, round(dot.y - dot.radius)


def _caption(event: TopicEvent, topic_name: str) -> str:
    """What the event's name and terms add to the topic's name, as much as fits."""
    terms = fresh_terms([*event.name.split(", "), *event.terms], topic_name)[:3]
    while len(terms) > 1 and _FONT.width(", ".join(terms)) > _MOST_WIDTH:
        terms.pop()
    return _FONT.shorten(", ".join(terms) or event.name, _MOST_WIDTH)
