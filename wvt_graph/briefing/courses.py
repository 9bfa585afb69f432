"""A topic's recent uploads, and stretches of time to count them in."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from operator import attrgetter
from typing import NamedTuple

DAY, WEEK = timedelta(days=1), timedelta(weeks=1)
_RAREST = 2 * WEEK  # what was never seen is taken to come once in this long
_TIME = attrgetter("time")


class Upload(NamedTuple):
    time: datetime
    id: str
    title: str
    channel: str | None
    views: int | None
    score: float  # how well it fits its topic

    @property
    def voice(self) -> str:
        """A video that names no channel speaks for itself."""
        return self.channel or self.id


class Stretch(NamedTuple):
    """Times are in the workspace's zone, where Python adds days by the wall clock."""

    end: datetime  # the first time left out
    length: timedelta

    @property
    def start(self) -> datetime:
        return self.end - self.length

    def moved_back(self, by: timedelta) -> "Stretch":
        return Stretch(self.end - by, self.length)

    def earlier(self) -> list["Stretch"]:
        """Seven before it, a day apart: all of the same hours, and one of the same weekdays."""
        first = math.ceil(self.length / DAY)
        return [self.moved_back(days * DAY) for days in range(first, first + 7)]

    def with_earlier(self) -> "Stretch":
        return Stretch(self.end, self.end - self.earlier()[-1].start)


@dataclass(frozen=True)
class Course:
    """A topic, a thread of one, or all videos together."""

    uploads: Sequence[Upload]  # oldest first, from some weeks before the brief on
    id: str = ""
    name: str = ""
    size: int = 0  # older videos included
    focus: float = 1.0
    renamed: bool = False
    phrase: str | None = None  # set for a thread: those videos of a topic that share these words

    def places(self, stretch: Stretch) -> range:
        return range(self._place(stretch.start), self._place(stretch.end))

    def within(self, stretch: Stretch) -> Sequence[Upload]:
        places = self.places(stretch)
        return self.uploads[places.start : places.stop]

    def count(self, stretch: Stretch) -> int:
        return len(self.places(stretch))

    def size_before(self, time: datetime) -> int:
        return self.size - (len(self.uploads) - self._place(time))

    def _place(self, time: datetime) -> int:
        return bisect_left(self.uploads, time, key=_TIME)


def voices(uploads: Sequence[Upload]) -> int:
    return len({upload.voice for upload in uploads})


def surprise(count: float, usual: float, length: timedelta) -> float:
    """The log-likelihood ratio of a Poisson count, in so long a stretch, against its usual."""
    expected = usual + length / _RAREST
    return count * math.log(count / expected) - count + expected if count > expected else 0.0
