"""Which topics, and which threads within them, are news."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cached_property
from typing import NamedTuple

from wvt_graph.briefing.courses import DAY, WEEK, Course, Stretch, Upload, surprise, voices
from wvt_graph.briefing.memory import Memory, Told
from wvt_graph.briefing.titles import Titles, Use
from wvt_graph.briefing.turns import (
    ESTABLISHED,
    UNPUNCTUAL,
    Background,
    is_back,
    is_new,
    is_surge,
    usual,
)
from wvt_graph.records.briefs import News

_LEAST_CHANNELS = 3
_LEAST_RETURN = 4  # videos; old topics are many, and one of them has three on most days
_SHORT_STRETCHES = (DAY, 2 * DAY, 3 * DAY)
_ONSETS = (DAY, 2 * DAY)
_FADING_STRETCH = 3 * DAY
_AGAIN = 2  # times its recent high, for a story that was told this week
_LEAST_VOLUME = 30  # videos; the bar sinks no lower than for this many
_SUBJECT = 0.4  # focus; a genre or a format below it is always busy, and ebbs by chance
_TOLD_SHARE = 0.5  # of its peak: a format that held a story is not that story
_NAMED = 0.4  # of another burst's surprise: a name whose own words have less misses the story
_AUDIENCE = 0.2  # the power of views in a weight: thirty times as many double it


class Burst(NamedTuple):
    """A term that a topic's titles suddenly have."""

    surprise: float
    term: int
    in_name: bool


class Finding(NamedTuple):
    news: News
    course: Course
    stretch: Stretch
    earlier: Sequence[int]  # its videos in the earlier stretches that the corpus covers
    strength: float  # how far beyond chance it is
    bursts: Sequence[Burst] = ()  # the most surprising first

    @property
    def uploads(self) -> Sequence[Upload]:
        return self.course.within(self.stretch)

    @property
    def lead_up(self) -> Sequence[Upload]:
        """Its videos of the stretch, and of the earlier ones."""
        return self.course.within(self.stretch.with_earlier())

    @property
    def told_of(self) -> Sequence[Upload]:
        return self.lead_up if self.news == "fading" else self.uploads


@dataclass(frozen=True)
class Desk:
    """Judges topics over one period."""

    period: Stretch
    reach: timedelta  # how far before the period late videos are looked for
    courses: Sequence[Course]
    background: Background
    titles: Titles
    memory: Memory

    def findings(self) -> list[Finding]:
        """Weightiest first. Of a story that spans several topics, only its weightiest part."""
        found = (one for course in self.courses for one in self._news(course))
        kept: list[Finding] = []
        said: set[int] = set()
        for one in sorted(found, key=lambda one: (-_weight(one), one.course.id)):
            if not (one.course.phrase and one.bursts[0].term in said):
                kept.append(one)
                said.update(burst.term for burst in one.bursts)
        return kept

    def running(self, findings: Sequence[Finding]) -> list[Course]:
        """Topics told of in the last week that are no news now, but have not sunk back either."""
        news = {found.course.id for found in findings}
        going = [
            course
            for course in self.courses
            if course.id not in news
            and course.focus >= _SUBJECT
            and (videos := course.count(self.period)) >= ESTABLISHED
            and self._is_running(self.memory.last_told(course.uploads))
            and videos >= usual(self.background.counts(course, self.period))
        ]
        return sorted(going, key=lambda one: (-one.focus * one.count(self.period), one.id))

    def _news(self, course: Course) -> list[Finding]:
        for stretch in self._stretches:
            if course.count(stretch) >= _LEAST_CHANNELS and (
                found := self._upturns(course, stretch)
            ):
                return found
        return list(self._fading(course))

    def _upturns(self, course: Course, stretch: Stretch) -> list[Finding]:
        """The whole topic if its name tells the story, and otherwise its threads."""
        told = self.memory.last_told(course.uploads)
        if _is_covered(stretch, told):
            return []
        bursts = self._bursts(course, stretch)
        if self._is_misnamed(course, stretch, bursts):
            return list(self._threads(course, stretch, [one for one in bursts if not one.in_name]))
        whole = self._upturn(course, stretch, bursts, told)
        return [whole] if whole else list(self._threads(course, stretch, bursts))

    def _is_misnamed(self, course: Course, stretch: Stretch, bursts: Sequence[Burst]) -> bool:
        """Other words burst far more than its name's, or as much while part of that is unused."""
        named, other = (
            max((burst.surprise for burst in bursts if burst.in_name == in_name), default=0.0)
            for in_name in (True, False)
        )
        if course.renamed or other < max(self._bar(stretch), named):
            return False
        used = {use.term for use in self._uses[stretch][course.id]}
        return named < _NAMED * other or not used >= self.titles.name_words(course.id)

    def _threads(self, course: Course, stretch: Stretch, bursts: list[Burst]) -> Iterator[Finding]:
        taken: set[Upload] = set()
        for burst in (burst for burst in bursts if burst.surprise >= self._bar(stretch)):
            everywhere = self.titles.with_term(burst.term)
            uploads = sorted(set(everywhere).intersection(course.uploads))
            thread = replace(course, uploads=uploads, size=len(uploads), focus=0.0)
            latest = thread.within(stretch)
            if 2 * len(taken.intersection(latest)) >= len(latest):
                continue
            taken.update(latest)
            if _is_covered(stretch, told := self.memory.last_told(everywhere)):
                continue
            thread = replace(thread, phrase=self.titles.phrase(burst.term, latest))
            if found := self._upturn(thread, stretch, [burst], told):
                yield found

    def _upturn(
        self, course: Course, stretch: Stretch, bursts: Sequence[Burst], told: Told | None
    ) -> Finding | None:
        """The evidence is that of its titles, and that of its count as far as it is a subject."""
        uploads, earlier = course.within(stretch), self.background.counts(course, stretch)
        by_count = surprise(len(uploads), usual(earlier), stretch.length)
        by_titles = bursts[0].surprise if bursts else 0.0
        strength = course.focus * _spread(uploads, self._least_voices) * by_count + by_titles
        if strength < self._bar(stretch) or voices(uploads) < self._least_voices:
            return None
        if self._is_running(told) and not self._has_doubled(course, stretch):
            return None
        if len(uploads) < _LEAST_RETURN and not is_new(course, stretch):
            return None
        # A debut or a return may have begun just before the stretch.
        onsets = [] if told else [Stretch(stretch.end, stretch.length + by) for by in _ONSETS]
        rising = self.background.is_rising(course, stretch)
        for since in [stretch, *onsets] if rising else [stretch]:
            debut = told is None and is_new(course, since)
            if debut or is_back(course, since):
                before = self.background.counts(course, since)
                return Finding("new" if debut else "back", course, since, before, strength, bursts)
        return Finding("rising", course, stretch, earlier, strength, bursts) if rising else None

    def _fading(self, course: Course) -> Iterator[Finding]:
        """A story that was told, or a large subject, unless it was fading as the period began."""
        length, is_fading = self.period.length, self.background.is_fading
        stretch = Stretch(self.period.end, max(_whole_days(length), _FADING_STRETCH))
        if not is_fading(course, stretch) or is_fading(course, stretch.moved_back(length)):
            return
        earlier = self.background.counts(course, stretch)
        fall = surprise(max(earlier), course.count(stretch) + 1, stretch.length)
        found = Finding("fading", course, stretch, earlier, max(course.focus, _SUBJECT) * fall)
        told = self.memory.last_told(course.uploads)
        was_the_story = _TOLD_SHARE * max(earlier) <= self.memory.anchors_among(found.lead_up)
        is_subject = course.focus >= _SUBJECT and (told or found.strength >= self._bar(stretch))
        if (
            (was_the_story or is_subject)
            and (told is None or told.news != "fading")
            and voices(found.lead_up) >= self._least_voices
        ):
            yield found

    def _bursts(self, course: Course, stretch: Stretch) -> list[Burst]:
        uses = self._uses[stretch].get(course.id, ())
        if not any(is_surge(use.voices, use.earlier, tide=1) for use in uses):
            return []
        tide = self.background.tide(course, stretch)
        bursts = (
            Burst(surprise(use.voices, usual(use.earlier), stretch.length), use.term, use.in_name)
            for use in uses
            if is_surge(use.voices, use.earlier, tide)
        )
        return sorted(bursts, key=lambda burst: (-burst.surprise, not burst.in_name))

    def _is_running(self, told: Told | None) -> bool:
        return told is not None and told.news != "fading" and told.until > self.period.end - WEEK

    def _has_doubled(self, course: Course, stretch: Stretch) -> bool:
        """Over the period alone: a longer stretch would count a level story's days twice."""
        peak = max(self.background.counts(course, stretch), default=0)
        return stretch == self._stretches[0] and course.count(stretch) >= _AGAIN * peak

    def _bar(self, stretch: Stretch) -> float:
        """The more videos there are, the more surprises chance alone brings."""
        return 2 * math.log(max(self.background.placed.count(stretch), _LEAST_VOLUME))

    @cached_property
    def _least_voices(self) -> int:
        """A corpus of hardly more channels needs fewer."""
        channels = voices(self.background.placed.uploads)
        return min(_LEAST_CHANNELS, math.ceil(channels / _LEAST_CHANNELS))

    @cached_property
    def _stretches(self) -> list[Stretch]:
        """The period; then its last days, for a late surge; then more, for late videos."""
        length = self.period.length
        main = max(_whole_days(length), DAY) if self.reach else length
        others = (*_SHORT_STRETCHES, *(main + by for by in _ONSETS))
        lengths = dict.fromkeys([main, *(one for one in others if one <= main + self.reach)])
        return [Stretch(self.period.end, one) for one in lengths]

    @cached_property
    def _uses(self) -> dict[Stretch, dict[str, list[Use]]]:
        """No word is sudden in a corpus without a past."""
        return {
            stretch: self.titles.uses(stretch, earlier, _LEAST_CHANNELS) if earlier else {}
            for stretch in self._stretches
            for earlier in [self.background.earlier(stretch)]
        }


def _is_covered(stretch: Stretch, told: Told | None) -> bool:
    return told is not None and stretch.start < told.until - UNPUNCTUAL


def _spread(uploads: Sequence[Upload], least_voices: int) -> float:
    """One channel's flood is not many voices, where there are others."""
    return min(2 * voices(uploads) / len(uploads), 1) if least_voices == _LEAST_CHANNELS else 1


def _weight(found: Finding) -> float:
    views = sum(upload.views or 0 for upload in found.told_of)
    return found.strength * math.pow(1 + views, _AUDIENCE)


def _whole_days(length: timedelta) -> timedelta:
    return round(length / DAY) * DAY
