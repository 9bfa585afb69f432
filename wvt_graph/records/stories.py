"""The typed results that concern a story: the event structure of one set of videos."""

import re
from datetime import date, datetime
from typing import Literal

from wvt_graph.choices import Method, Signals
from wvt_graph.records import Record
from wvt_graph.records.summaries import IngestSummary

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
    headline: str  # the title of its most typical video
    start: datetime
    peak: datetime  # half of its videos were up by then
    end: datetime
    size: int
    terms: list[str]
    keyframes: list[Keyframe]
    videos: list[str]  # those that it is the primary event of, the most typical first
    shared_videos: list[str]  # those that fit another event better

    def further_terms(self) -> list[str]:
        """The key terms that add a word to the name and the terms before them."""
        said, further = set(_words(self.name)), []
        for term in self.terms:
            if not said.issuperset(_words(term)) and not term.isdigit():
                further.append(term)
                said.update(_words(term))
        return further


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


class Structuring(Record):
    """What `structure` has done."""

    story: Story
    ingested: IngestSummary | None


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())
