"""The typed results that concern a story: the event structure of one set of videos."""

from datetime import date, datetime
from typing import Literal

from wvt_graph.choices import Method
from wvt_graph.records import Record

Signals = Literal["text", "visual", "both"]
Origin = Literal["files", "query", "topic"]
Strength = Literal["weak", "medium", "strong"]


class Keyframe(Record):
    """An NDK cluster that represents an event."""

    cluster: str
    picture: str  # a path from the workspace's folder
    videos: int  # of the event that show it


class StoryEvent(Record):
    """Wu et al.'s four properties of an event: videos, period, key terms and keyframes."""

    id: str
    name: str
    start: datetime
    peak: datetime  # half of its videos were up by then
    end: datetime
    size: int
    terms: list[str]
    keyframes: list[Keyframe]
    videos: list[str]  # those that it is the primary event of, the most typical first
    shared_videos: list[str]  # those that fit another event better


class Arrow(Record):
    """Leads to an event from the earlier one most closely associated with it."""

    source: str
    target: str
    weight: float  # the association, from 0 to 3: the sum of the three parts below
    videos: float
    terms: float
    keyframes: float
    strength: Strength


class StorySummary(Record):
    id: str
    name: str
    origin: Origin
    method: Method
    signals: Signals
    timezone: str  # of its days
    start: datetime
    end: datetime
    size: int  # videos, in an event or not
    event_count: int


class Story(StorySummary):
    events: list[StoryEvent]  # in order of their peaks
    arrows: list[Arrow]
    other_videos: list[str]  # in no event
    uploads: dict[date, int]  # on each day that has any
    bursty_periods: list[tuple[date, date]]  # the first and last day of each
