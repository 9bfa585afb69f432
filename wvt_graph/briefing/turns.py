"""A course's turns. Slots play no part, so an open one is compared like for like."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from statistics import fmean

from wvt_graph.briefing.courses import DAY, WEEK, Course, Stretch

LULL = 8 * DAY  # longer than a week, so that a weekly show is not back every week
UNPUNCTUAL = DAY / 2  # by which a pull may be early or late
ESTABLISHED = 5  # videos
_STRAYS = 0.2  # older videos, for each recent one, that do not make a topic old
_OVER_PEAK, _OVER_USUAL = 1.5, 2
_LEAST_FADING_PEAK, _FADED = 10, 0.25
_STEADYING = 20  # videos added to both sides of a ratio, so that a handful cannot swing it


def usual(earlier: Sequence[int]) -> float:
    return fmean(earlier) if earlier else 0.0


def is_new(course: Course, stretch: Stretch) -> bool:
    return course.size_before(stretch.start) < max(ESTABLISHED, _STRAYS * course.count(stretch))


def is_back(course: Course, stretch: Stretch) -> bool:
    lull = Stretch(stretch.start, LULL)
    is_old = course.size_before(lull.start) >= ESTABLISHED
    return is_old and course.count(lull) <= _STRAYS * course.count(stretch)


def is_surge(count: int, earlier: Sequence[int], tide: float) -> bool:
    """Well above the best of the last week, and more so when everything is busier."""
    return count >= max(_OVER_PEAK * max(earlier), _OVER_USUAL * usual(earlier)) * max(tide, 1)


@dataclass(frozen=True)
class Background:
    """What a course is compared with."""

    placed: Course  # the videos of all topics
    corpus_start: datetime

    def earlier(self, stretch: Stretch) -> list[Stretch]:
        """Those that the corpus covers."""
        return [one for one in stretch.earlier() if one.start >= self.corpus_start - UNPUNCTUAL]

    def counts(self, course: Course, stretch: Stretch) -> list[int]:
        return [course.count(one) for one in self.earlier(stretch)]

    def tide(self, course: Course, stretch: Stretch) -> float:
        """How busy all other topics are in the stretch, as a multiple of their usual."""
        before = usual(self.counts(self.placed, stretch)) - usual(self.counts(course, stretch))
        now = self.placed.count(stretch) - course.count(stretch)
        return (now + _STEADYING) / (before + _STEADYING)

    def is_rising(self, course: Course, stretch: Stretch) -> bool:
        earlier = self.counts(course, stretch)
        return bool(earlier) and is_surge(
            course.count(stretch), earlier, self.tide(course, stretch)
        )

    def is_fading(self, course: Course, stretch: Stretch) -> bool:
        """Far below its best of the last week, and not for a thin pull or its weekly rhythm."""
        if len(course.uploads) < _LEAST_FADING_PEAK:
            return False
        busiest = max(self.earlier(stretch), key=course.count, default=stretch)
        if (peak := course.count(busiest)) < _LEAST_FADING_PEAK:
            return False
        expected = peak * min(self.tide(course, stretch), 1)
        is_weekly = (
            course.count(busiest.moved_back(WEEK)) >= peak / 2
            and course.count(stretch.moved_back(WEEK)) <= peak / 2
        )
        is_low = expected >= _LEAST_FADING_PEAK / 2 and course.count(stretch) <= _FADED * expected
        return is_low and not is_weekly
