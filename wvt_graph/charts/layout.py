"""Places labelled circles so that none overlap, and bends arrows around them.

A point is a complex number: x + yj.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

_GAP = 9
_STEP = 22
_SAMPLES = 24
_CROSSING = 90  # an arrow's sample under a label costs as much as this many pixels of detour
_BENDS = (0.0, 0.18, -0.18, 0.4, -0.4)


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def meets(self, other: "Box") -> bool:
        return (
            self.left < other.right + _GAP
            and other.left < self.right + _GAP
            and self.top < other.bottom + _GAP
            and other.top < self.bottom + _GAP
        )

    def covers(self, places: Sequence[complex]) -> int:
        left, top, right, bottom = self
        return sum(left < place.real < right and top < place.imag < bottom for place in places)


class Shape(NamedTuple):
    """A circle with a label, and the shape that its arrow comes from."""

    x: float
    radius: float
    label_width: float
    label_height: float
    source: int | None


class Spot(NamedTuple):
    centre: complex
    circle: Box
    label: Box


class Curve(NamedTuple):
    """A quadratic Bézier curve from the edge of one circle to that of another."""

    start: complex
    control: complex
    end: complex

    def samples(self) -> list[complex]:
        shares = (step / _SAMPLES for step in range(1, _SAMPLES))
        return [
            (1 - t) ** 2 * self.start + 2 * t * (1 - t) * self.control + t**2 * self.end
            for t in shares
        ]


@dataclass
class Layout:
    spots: list[Spot] = field(default_factory=list)
    curves: dict[int, Curve] = field(default_factory=dict)  # by the shape that each leads to
    _boxes: list[Box] = field(default_factory=list)
    _strokes: list[complex] = field(default_factory=list)

    def add(self, shape: Shape) -> None:
        """Put a shape in the free spot, and its arrow on the curve, that cost the least."""
        reach = shape.label_width / 2 + shape.radius + _GAP
        strokes = [place for place in self._strokes if abs(place.real - shape.x) < reach]
        source = None if shape.source is None else self.spots[shape.source]
        left = min(shape.x, source.centre.real) if source else shape.x
        boxes = [box for box in self._boxes if box.right > left - 2 * reach]
        best: tuple[float, Spot, Curve | None] | None = None
        for distance, spot in _spots(shape, source.centre.imag if source else 0):
            if best and distance >= best[0]:
                break
            if any(box.meets(spot.circle) or box.meets(spot.label) for box in boxes):
                continue
            cost = distance + abs(spot.centre.imag) / 2
            cost += _CROSSING * (spot.label.covers(strokes) + spot.circle.covers(strokes))
            curve = None
            if source and not (best and cost >= best[0]):
                detour, curve = _route(source, spot, [*boxes, spot.label])
                cost += detour
            if not best or cost < best[0]:
                best = cost, spot, curve
        assert best
        self._occupy(*best[1:])

    def extent(self) -> tuple[float, float]:
        """The top and the bottom of all that is placed."""
        ys = [y for box in self._boxes for y in (box.top, box.bottom)]
        ys += [place.imag for place in self._strokes]
        return min(ys, default=0), max(ys, default=0)

    def _occupy(self, spot: Spot, curve: Curve | None) -> None:
        if curve:
            self.curves[len(self.spots)] = curve
            self._strokes += curve.samples()
        self.spots.append(spot)
        self._boxes += [spot.circle, spot.label]


def _spots(shape: Shape, level: float) -> Iterator[tuple[float, Spot]]:
    """Every spot for a shape, the nearest to a level first, with its distance from that."""
    x, radius, half, height = shape.x, shape.radius, shape.label_width / 2, shape.label_height
    for distance in count(0, _STEP):
        for y in dict.fromkeys((level - distance, level + distance)):
            circle = Box(x - radius, y - radius, x + radius, y + radius)
            for top in (circle.bottom + 3, circle.top - 3 - height):
                label = Box(x - half, top, x + half, top + height)
                yield distance, Spot(complex(x, y), circle, label)


def _route(source: Spot, target: Spot, boxes: Sequence[Box]) -> tuple[float, Curve]:
    """The curve between two circles that crosses the least, and its cost."""
    span = target.centre - source.centre
    routes = []
    for bend in _BENDS:
        control = source.centre + span * complex(0.5, bend * min(1, 400 / abs(span)))
        curve = Curve(_edge(source, control), control, _edge(target, control))
        samples = curve.samples()
        ys = [place.imag for place in samples]
        top, bottom = min(ys), max(ys)
        crossed = sum(box.covers(samples) for box in boxes if box.top < bottom and top < box.bottom)
        routes.append((_CROSSING * crossed + 40 * abs(bend), curve))
        if not crossed:
            break
    return min(routes, key=lambda route: route[0])


def _edge(spot: Spot, towards: complex) -> complex:
    radius = spot.circle.right - spot.centre.real
    way = towards - spot.centre
    return spot.centre + way / (abs(way) or 1) * (radius + 2)
