"""Which topics are news. Slots play no part, so an open one is compared like for like."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from statistics import fmean
from typing import NamedTuple

from wvt_graph.briefing.courses import DAY, WEEK, Course, Stretch, Upload, voices
from wvt_graph.records.briefs import News

LULL = 8 * DAY  # longer than a week, so that a weekly show is not back every week
_LEAST_VIDEOS, _LEAST_CHANNELS = 5, 3
_STRAYS = 0.2  # older videos, for each recent one, that do not make a topic old
_OVER_PEAK, _OVER_USUAL = 1.5, 2
_FADING_STRETCH, _LEAST_FADING_PEAK, _FADED = 3 * DAY, 10, 0.25
_SHORT_STRETCHES = (DAY, 2 * DAY, 3 * DAY)
_ONSETS = (DAY, 2 * DAY)
_OVERLAP = DAY / 2  # that a stretch may have with one already told, since pulls are not punctual
_AUDIENCE = 0.2  # the power of views in a weight: thirty times as many double it
_LEAST_RUNNING_FOCUS = 0.4  # a genre or a format is always busy
_STEADYING = 20  # videos added to both sides of a ratio, so that a handful cannot swing it


class Told(NamedTuple):
    """The last that a brief said of a topic."""

    news: News
    until: datetime


class Finding(NamedTuple):
    news: News
    course: Course
    stretch: Stretch
    earlier: Sequence[int]  # its videos in the earlier stretches that the corpus covers

    @property
    def usual(self) -> float:
        return fmean(self.earlier) if self.earlier else 0.0

    @property
    def peak(self) -> int:
        return max(self.earlier, default=0)


@dataclass(frozen=True)
class Desk:
    """Judges topics over one period."""

    period: Stretch
    reach: timedelta  # how far before the period late videos are looked for
    courses: Sequence[Course]
    placed: Course  # the videos of all topics
    corpus_start: datetime
    told: Mapping[str, Told]

    def findings(self) -> list[Finding]:
        """At most one for each topic, weightiest first."""
        least = min(_LEAST_CHANNELS, math.ceil(voices(self.placed.uploads) / _LEAST_CHANNELS))
        found = (
            next((one for one in self._news(course) if voices(told_of(one)) >= least), None)
            for course in self.courses
            if course.size_before(self.period.end) >= _LEAST_VIDEOS
        )
        return sorted(filter(None, found), key=lambda one: (-_weight(one), one.course.id))

    def running(self, findings: Sequence[Finding]) -> list[Course]:
        """Topics told of in the last week that are no news now, but have not sunk back either."""
        news = {found.course.id for found in findings}
        going = [
            course
            for course in self.courses
            if (told := self.told.get(course.id))
            and course.id not in news
            and told.news != "fading"
            and course.focus >= _LEAST_RUNNING_FOCUS
            and told.until > self.period.end - WEEK
            and course.count(self.period)
            >= max(_LEAST_VIDEOS, fmean(map(course.count, self.period.earlier())))
        ]
        return sorted(going, key=lambda one: (-one.focus * one.count(self.period), one.id))

    def covered(self, stretches: Iterable[Stretch]) -> list[Stretch]:
        return [one for one in stretches if one.start >= self.corpus_start - _OVERLAP]

    def _news(self, course: Course) -> Iterator[Finding]:
        told = self.told.get(course.id)
        fresh = [
            stretch
            for stretch in self._stretches()
            if course.count(stretch) and (told is None or stretch.start >= told.until - _OVERLAP)
        ]
        rises = list(filter(self._is_rising, self._candidates("rising", course, fresh)))
        if rises and told is None:  # a debut or a return may have begun just before the period
            fresh += [Stretch(self.period.end, rises[0].stretch.length + by) for by in _ONSETS]
        if told is None:
            yield from filter(_is_new, self._candidates("new", course, fresh))
        yield from filter(_is_back, self._candidates("back", course, fresh))
        yield from rises
        if self.period.length and (told is None or told.news != "fading"):
            yield from self._fading(course)

    def _fading(self, course: Course) -> Iterator[Finding]:
        """Only if it was not yet fading when the period began."""
        now = Stretch(self.period.end, max(_whole_days(self.period.length), _FADING_STRETCH))
        stretches = (now, now.moved_back(self.period.length))
        present, past = self._candidates("fading", course, stretches)
        if self._is_fading(present) and not self._is_fading(past):
            yield present

    def _stretches(self) -> list[Stretch]:
        """The period; then its last days, for a late surge; then more, for late videos."""
        length = self.period.length
        main = max(_whole_days(length), DAY) if self.reach else length
        others = (*_SHORT_STRETCHES, *(main + by for by in _ONSETS))
        lengths = dict.fromkeys([main, *(one for one in others if one <= main + self.reach)])
        return [Stretch(self.period.end, one) for one in lengths]

    def _candidates(
        self, news: News, course: Course, stretches: Iterable[Stretch]
    ) -> Iterator[Finding]:
        for stretch in stretches:
            earlier = [course.count(one) for one in self.covered(stretch.earlier())]
            yield Finding(news, course, stretch, earlier)

    def _is_rising(self, found: Finding) -> bool:
        """Well above its best of the last week, both in videos and beside the other topics."""
        videos = found.course.count(found.stretch)
        if videos < _LEAST_VIDEOS or not found.earlier:
            return False
        beyond_chance = found.usual + 3 * math.sqrt(found.usual)
        bar = max(_OVER_PEAK * found.peak, _OVER_USUAL * found.usual, beyond_chance)
        return videos >= bar * max(self._tide(found), 1)

    def _is_fading(self, found: Finding) -> bool:
        """Far below its best of the last week, and not for a thin pull or its weekly rhythm."""
        course, stretch = found.course, found.stretch
        if found.peak < _LEAST_FADING_PEAK:
            return False
        expected = found.peak * min(self._tide(found), 1)
        busiest = stretch.earlier()[found.earlier.index(found.peak)]
        is_weekly = (
            course.count(busiest.moved_back(WEEK)) >= found.peak / 2
            and course.count(stretch.moved_back(WEEK)) <= found.peak / 2
        )
        is_low = expected >= _LEAST_FADING_PEAK / 2 and course.count(stretch) <= _FADED * expected
        return is_low and not is_weekly

    def _tide(self, found: Finding) -> float:
        """How busy all other topics are in the stretch, as a multiple of their usual."""
        usual = fmean(map(self.placed.count, self.covered(found.stretch.earlier()))) - found.usual
        now = self.placed.count(found.stretch) - found.course.count(found.stretch)
        return (now + _STEADYING) / (usual + _STEADYING)


def told_of(found: Finding) -> Sequence[Upload]:
    """The videos that make the news: those of its stretch, or of the week that leads up to it."""
    stretch = found.stretch
    if found.news in ("new", "fading"):
        stretch = Stretch(stretch.end, stretch.end - stretch.earlier()[-1].start)
    return found.course.within(stretch)


def _is_new(found: Finding) -> bool:
    older, videos = found.course.size_before(found.stretch.start), found.course.count(found.stretch)
    return older < max(_LEAST_VIDEOS, _STRAYS * videos) and len(told_of(found)) >= _LEAST_VIDEOS


def _is_back(found: Finding) -> bool:
    course, lull = found.course, Stretch(found.stretch.start, LULL)
    videos = course.count(found.stretch)
    return (
        min(videos, course.size_before(lull.start)) >= _LEAST_VIDEOS
        and course.count(lull) <= _STRAYS * videos
    )


def strength(found: Finding) -> float:
    """How unlikely its count is at its former rate, and how much of a subject it is."""
    uploads = told_of(found)
    videos, former = found.course.count(found.stretch), found.usual
    if found.news == "fading":
        videos, former = found.peak, videos
    spread = min(2 * voices(uploads) / len(uploads), 1)  # one channel's flood is not many voices
    return found.course.focus * spread * videos * math.log1p(videos / (former + 1))


def _weight(found: Finding) -> float:
    views = sum(upload.views or 0 for upload in told_of(found))
    return strength(found) * math.pow(1 + views, _AUDIENCE)


def _whole_days(length: timedelta) -> timedelta:
    return round(length / DAY) * DAY
