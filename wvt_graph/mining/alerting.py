"""Which turns in a topic's life are worth an alert, and why."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wvt_graph.choices import AlertKind, Status
from wvt_graph.mining.energy import Calendar, vitality
from wvt_graph.output.wording import count
from wvt_graph.settings import Settings

NOTABLE_SIZE = 5
_LEAST_REVIVAL = 3  # videos in one slot
_LEAST_START, _LEAST_TAKE_OFF = 3, 8  # videos in the slot before, and in this one
_TAKE_OFF = 1.5  # times the videos of its best recent slot
_RECENT_SLOTS = 3
_LEAST_FOCUS = 0.02  # below it lie formats and channels' routines
_CLEAR_FOCUS, _CLEAR_CONFIDENCE = 0.3, 0.65
_YOUNG_SIZE = 20
_THETA = 0.1  # the paper gives none


class Turn(NamedTuple):
    kind: AlertKind
    reason: str
    other: str = ""  # the id of the topic that was merged in


class Part(NamedTuple):
    """A topic as it was before this slot was taken."""

    id: str
    name: str
    size: int


class Quality(NamedTuple):
    focus: float
    confidence: float

    @property
    def is_subject(self) -> bool:
        return self.focus >= _LEAST_FOCUS

    @property
    def is_clear(self) -> bool:
        """A young topic has shown no peak yet, so its focus is low: its videos must agree."""
        return self.focus >= _CLEAR_FOCUS or (
            self.is_subject and self.confidence >= _CLEAR_CONFIDENCE
        )


@dataclass(frozen=True)
class Course:
    """One topic, just after a slot has closed."""

    sizes: Mapping[int, int]
    support: Mapping[int, float]
    energy_before: float
    quality: Quality
    quality_before: Quality
    status: Status
    status_before: Status | None  # None for a topic that is new in this step
    size_before: int  # of the largest topic that it comes from
    absorbed: Sequence[Part]
    last_alerts: Mapping[str, int]  # the slot of its latest alert of each kind


def turns(course: Course, calendar: Calendar, settings: Settings) -> Iterator[Turn]:
    """What to tell of the topic in the slot that has just closed."""
    now, size, last = calendar.closed, sum(course.sizes.values()), course.last_alerts
    published = settings.method == "paper"
    notable = 1 if published else NOTABLE_SIZE
    if size < notable or not course.quality.is_subject:
        return
    arrived = course.sizes.get(now, 0)
    is_back = arrived >= min(_LEAST_REVIVAL, notable) and last.get("revived") != now
    mourned = "dead" in last and last["dead"] > last.get("revived", last["dead"] - 1)

    if _has_emerged(course, arrived, notable):
        latest = "all" if arrived == size else f"{arrived} of them"
        yield Turn("new", f"{count(size, 'video')} on one subject, {latest} in this slot")
    elif (mourned or course.status_before == "dead") and is_back:
        yield Turn("revived", f"{count(arrived, 'video')} after {_lull(course.sizes, now)}")
    for part in course.absorbed:
        if min(part.size, course.size_before) >= notable:
            yield Turn("merged", f"took in {part.name} ({count(part.size, 'video')})", part.id)
    if course.status == "dead" and course.status_before not in (None, "dead") and not mourned:
        yield Turn("dead", f"no energy left after {count(size, 'video')} in all")

    if published or settings.theta is not None:
        reason = _vitality_rise(course, calendar, settings.theta or _THETA)
    else:
        reason = _take_off(course, calendar)
    if reason and last.get("recommended") != now:
        yield Turn("recommended", reason)


def _has_emerged(course: Course, arrived: int, notable: int) -> bool:
    """It has just become both large enough and clear. An old topic that only firms up has not."""
    is_young = course.size_before < max(_YOUNG_SIZE, arrived)
    has_cleared = arrived > 0 and is_young and not course.quality_before.is_clear
    was_unseen = course.size_before < notable or has_cleared
    return course.quality.is_clear and was_unseen and not course.last_alerts


def _vitality_rise(course: Course, calendar: Calendar, theta: float) -> str | None:
    """Step 7c(iii) of Algorithm 2, for an old topic, before the slot's decay."""
    now, energy = calendar.closed, course.energy_before
    gain = calendar.aging(now).alpha * course.support.get(now, 0.0)
    before, after = vitality(energy), vitality(energy + gain)
    if course.status_before is None or after - before < theta:
        return None
    return f"vitality rose from {before:.2f} to {after:.2f}"


def _take_off(course: Course, calendar: Calendar) -> str | None:
    """A subject that is climbing from a smaller start. F saturates, so this counts videos."""
    now = calendar.closed
    arrived = course.sizes.get(now, 0)
    recent = [course.sizes.get(now - age, 0) for age in range(_RECENT_SLOTS, 0, -1)]
    told = course.last_alerts.get("recommended")
    if (
        recent[-1] < _LEAST_START
        or now - 1 in calendar.thin
        or arrived < max(_LEAST_TAKE_OFF, _TAKE_OFF * max(recent))
        or (told is not None and now - told <= _RECENT_SLOTS)
    ):
        return None
    before = ", ".join(map(str, recent))
    return f"{count(arrived, 'video')} in this slot, after {before} in those before"


def _lull(sizes: Mapping[int, int], now: int) -> str:
    busy = max(
        (slot for slot in sizes if slot < now and sizes[slot] >= _LEAST_REVIVAL), default=None
    )
    slots = now - (min(sizes) if busy is None else busy) - 1
    return count(slots, "quiet slot")
