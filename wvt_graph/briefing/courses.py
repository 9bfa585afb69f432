"""A topic's recent uploads, and stretches of time to count them in."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from operator import attrgetter
from typing import NamedTuple

DAY, WEEK = timedelta(days=1), timedelta(weeks=1)
_TIME = attrgetter("time")


class Upload(NamedTuple):
    time: datetime
    id: str
    channel: str | None
    views: int | None
    score: float  # how well it fits its event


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


@dataclass(frozen=True)
class Course:
    """A topic, or all videos together."""

    uploads: Sequence[Upload]  # oldest first, from some weeks before the brief on
    id: str = ""
    name: str = ""
    size: int = 0  # older videos included
    focus: float = 1.0

    def within(self, stretch: Stretch) -> Sequence[Upload]:
        return self.uploads[self._place(stretch.start) : self._place(stretch.end)]

    def count(self, stretch: Stretch) -> int:
        return self._place(stretch.end) - self._place(stretch.start)

    def size_before(self, time: datetime) -> int:
        return self.size - (len(self.uploads) - self._place(time))

    def _place(self, time: datetime) -> int:
        return bisect_left(self.uploads, time, key=_TIME)


def voices(uploads: Sequence[Upload]) -> int:
    """How many channels they come from. A video that names none speaks for itself."""
    return len({upload.channel or upload.id for upload in uploads})
