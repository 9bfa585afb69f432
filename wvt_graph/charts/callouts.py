"""Labels that stand above a chart's marks, each like a flag on a pole, without overlapping."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

_GAP = 6  # pixels


class Flag(NamedTuple):
    """A label to place. Its pole starts at `x` and `y`."""

    x: float
    y: float
    width: float
    height: float


class Place(NamedTuple):
    flag: Flag
    leftward: bool
    bottom: float

    @property
    def left(self) -> float:
        return self.flag.x - self.flag.width * self.leftward

    @property
    def top(self) -> float:
        return self.bottom - self.flag.height

    def spans(self, left: float, right: float) -> bool:
        return self.left - _GAP < right and left < self.left + self.flag.width + _GAP


def raise_flags(
    flags: Sequence[Flag], marks: Sequence[tuple[float, float]], width: float
) -> dict[Flag, Place]:
    """Try each side of each of a few poles: the most flags, on the shortest poles, win.

    `marks` are the points to stay above.
    """
    choices = [list(_lowest(flag, marks, width)) for flag in flags]
    best = min(map(_stack, product(*choices)), key=_cost)
    return {place.flag: place for place in best}


def _lowest(flag: Flag, marks: Sequence[tuple[float, float]], width: float) -> Iterator[Place]:
    for leftward in (False, True):
        place = Place(flag, leftward, flag.y)
        if 0 <= place.left <= width - flag.width:
            below = (y for x, y in marks if place.spans(x, x))
            yield place._replace(bottom=min([flag.y, *below]) - _GAP)


def _stack(places: Sequence[Place]) -> list[Place]:
    """A flag goes above those that it flies over. One whose pole would pierce another is lost."""
    raised: list[Place] = []
    for place in sorted(places, key=lambda one: one.flag.x if one.leftward else -one.flag.x):
        if not any(other.spans(place.flag.x, place.flag.x) for other in raised):
            below = [o.top - _GAP for o in raised if place.spans(o.left, o.left + o.flag.width)]
            raised.append(place._replace(bottom=min([place.bottom, *below])))
    return raised


def _cost(places: Sequence[Place]) -> tuple[int, float]:
    poles = sum(place.flag.y - place.bottom + _GAP * place.leftward for place in places)
    return -len(places), poles - 2 * min([0.0, *(place.top for place in places)])
