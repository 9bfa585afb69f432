"""Aging theory: a topic gains energy from its events and loses some in every slot."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from statistics import median
from typing import NamedTuple

# A topic's saliency by slot: its events' popularity plus the path's steps into them. Never empty.
Support = Mapping[int, float]

_SHARES = (0.2, 0.85)  # the paper's two points, r = s
_USUAL_VOLUME_SLOTS = 10
_THIN_SHARE = 0.25
_LEAST_USUAL_VOLUME = 12  # below this, a near-empty slot is chance


class Aging(NamedTuple):
    alpha: float  # energy gained for a unit of saliency
    beta: float  # energy lost in a slot


PUBLISHED = Aging(alpha=0.0789, beta=0.3342)


@dataclass(frozen=True)
class Calendar:
    """What is known of the slots, which every topic ages through alike."""

    closed: int  # the last closed slot
    window: int  # a topic that is silent for this many slots is dead, whatever its energy
    thin: frozenset[int]  # slots far below the usual volume
    agings: Sequence[tuple[int, Aging]]  # from which slot on each holds, in order

    @cached_property
    def _changes(self) -> list[int]:
        return [slot for slot, _ in self.agings[1:]]

    def aging(self, slot: int) -> Aging:
        return self.agings[bisect_right(self._changes, slot)][1]

    def decays(self, slot: int) -> bool:
        """Missing videos say nothing against a topic, so open and thin slots take no energy."""
        return slot <= self.closed and slot not in self.thin


def vitality(energy: float) -> float:
    """F of Eq. 12."""
    return 10 * energy / (1 + 10 * energy)


def energies(support: Support, calendar: Calendar) -> dict[int, float]:
    """Eq. 13, slot by slot, for each slot in which the topic has support or energy to lose."""
    history: dict[int, float] = {}
    energy = 0.0
    for fed, next_fed in pairwise([*sorted(support), max(*support, calendar.closed) + 1]):
        for slot in range(fed, max(fed + 1, min(next_fed, calendar.closed + 1))):
            alpha, beta = calendar.aging(slot)
            energy += alpha * support.get(slot, 0.0)
            if calendar.decays(slot):
                energy = max(energy - beta, 0.0) if slot - fed < calendar.window else 0.0
            history[slot] = energy
            if not energy:
                break
    return history


def fit_aging(supports: Iterable[Support]) -> Aging:
    """The median of the topics' own fits: the published values suit one scale of views only."""
    fits = [fit for support in supports if (fit := _fit_topic(support))]
    if not fits:
        return PUBLISHED
    return Aging(median(fit.alpha for fit in fits), median(fit.beta for fit in fits))


def _fit_topic(support: Support) -> Aging | None:
    """Solve alpha r S - beta t = F^-1(r) where the topic reaches the share r of its support S."""
    slots = sorted(support)
    totals = list(accumulate(support[slot] for slot in slots))
    if totals[-1] <= 0:
        return None
    t1, t2 = (
        slots[bisect_right(totals, r * totals[-1] * (1 - 1e-9))] - slots[0] + 1 for r in _SHARES
    )
    (r1, r2), (y1, y2) = _SHARES, (r / (10 * (1 - r)) for r in _SHARES)
    if r2 * t1 <= r1 * t2:
        return None
    gain = (y2 * t1 - y1 * t2) / (r2 * t1 - r1 * t2)
    return Aging(alpha=gain / totals[-1], beta=(r1 * gain - y1) / t1)


def thin_slots(volumes: Mapping[int, int], closed: int) -> frozenset[int]:
    """Closed slots with far fewer videos than is usual just before them, as after a failed pull."""
    if not volumes:
        return frozenset()
    first = min(volumes)
    nearby = {slot + ahead for slot in volumes for ahead in range(1, _USUAL_VOLUME_SLOTS)}

    def is_thin(slot: int) -> bool:
        before = range(max(first, slot - _USUAL_VOLUME_SLOTS), slot)
        usual = median(volumes.get(earlier, 0) for earlier in before)
        return usual >= _LEAST_USUAL_VOLUME and volumes.get(slot, 0) < _THIN_SHARE * usual

    return frozenset(slot for slot in nearby if slot <= closed and is_thin(slot))
