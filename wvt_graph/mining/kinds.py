"""Where a topic stands in its life, and which of the three kinds of hot topic it is."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise
from statistics import fmean

from wvt_graph.choices import Kind, Status
from wvt_graph.mining.energy import Calendar, Support

_HOT_SHARE = 1 / 3
_RECENT_SLOTS = 4
_MEMORY, _MEMORY_SLOTS = 0.6, 8
_GROWTH = 1.25
_STRAGGLER = 0.25  # of a topic's usual slot
_PEAK, _DIP = 1 / 3, 1 / 6  # shares of a topic's best slot


def heat(support: Support, calendar: Calendar) -> float:
    """How popular a topic is now: recent support, halved for each slot of age."""
    now = calendar.closed
    recent = sum(
        support.get(now - age, 0.0) / (1 << age)
        for age in range(min(_RECENT_SLOTS, calendar.window))
    )
    return recent + support.get(now + 1, 0.0)


def outlook(support: Support, calendar: Calendar) -> float:
    """The support to expect in the next three slots, from a fading average of the closed ones."""
    recent = sum(
        support.get(calendar.closed - age, 0.0) * _MEMORY**age
        for age in range(min(_MEMORY_SLOTS, calendar.window))
    )
    return 3 * (1 - _MEMORY) * recent


def hot_threshold(heats: Sequence[float]) -> float:
    """The least heat among the hottest topics that together have a third of all heat."""
    ranked = sorted((heat for heat in heats if heat), reverse=True)
    totals = list(accumulate(ranked))
    return ranked[bisect_left(totals, _HOT_SHARE * totals[-1])] if ranked else float("inf")


def status(support: Support, energies: Mapping[int, float], calendar: Calendar) -> Status:
    now = calendar.closed
    if min(support) >= now:
        return "new"
    before, closed = energies.get(now - 1, 0.0), energies.get(now, 0.0)
    rose = closed > before or energies.get(now + 1, 0.0) > closed + calendar.aging(now).beta
    latest = max(support.get(now, 0.0), support.get(now + 1, 0.0))
    # One rate of decay serves all sizes, so a straggler can lift the energy of a faded giant.
    # Each slot weighs as its support, or a long tail of stragglers would make them usual.
    supports = list(support.values())
    if rose and latest >= _STRAGGLER * fmean(supports, supports):
        return "growing"
    silences = range(max(support) + 1, now + 1)
    return "dead" if not closed and any(map(calendar.decays, silences)) else "decaying"


def kind(support: Support, calendar: Calendar, *, hot: bool, dip_slots: int) -> Kind:
    """Very popular now, or once; back again and again; or still small and steadily growing."""
    if hot:
        return "content-hot"
    if _is_growing(support, calendar.closed):
        return "potential-hot"
    return "evolution-hot" if waves(support, dip_slots) > 1 else "content-hot"


def waves(support: Support, dip_slots: int) -> int:
    """How many peaks of attention have a dip of at least `dip_slots` between them."""
    best = max(support.values())
    busy = sorted(slot for slot, value in support.items() if value >= _DIP * best)
    runs = [[busy[0]]]
    for earlier, later in pairwise(busy):
        if later - earlier > dip_slots:
            runs.append([])
        runs[-1].append(later)
    return sum(any(support[slot] >= _PEAK * best for slot in run) for run in runs)


def _is_growing(support: Support, now: int) -> bool:
    """The last two slots are its best pair so far, by a margin, and the last is no let-down."""
    last, previous = support.get(now, 0.0), support.get(now - 1, 0.0)
    pairs = (
        value + support.get(slot - 1, 0.0) for slot, value in support.items() if slot < now - 1
    )
    return 0 < previous <= _GROWTH * last and last + previous >= _GROWTH * max(pairs, default=0.0)
