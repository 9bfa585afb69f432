"""Places labelled circles so that none overlap, and bends arrows around them.

A point is a complex number: x + yj.
"""

from collections.abc import Iterator, Sequence
from itertools import count, product
from typing import NamedTuple

_GAP = 9
_STEP = 24
_CELL = 12
_BENDS = (0.0, 0.15, -0.15, 0.32, -0.32)
# Costs, in pixels of detour: of an arrow's cell that holds a label or an arrow, and of a bend.
_OVER_LABEL, _OVER_ARROW, _BENDING = 150, 45, 70

Cell = tuple[float, float]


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

    def cells(self) -> set[Cell]:
        left, top, right, bottom = (int(side // _CELL) for side in self)
        return set(product(range(left, right + 1), range(top, bottom + 1)))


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

    def cells(self) -> set[Cell]:
        start, control, end = (point / _CELL for point in self)
        steps = int(1.5 * abs(end - start)) + 2
        shares = (step / steps for step in range(1, steps))
        places = ((1 - t) * ((1 - t) * start + 2 * t * control) + t * t * end for t in shares)
        return {(place.real // 1, place.imag // 1) for place in places}


class Layout:
    """Takes the shapes tree by tree, main branch first, each to the free spot that costs least."""

    def __init__(self, shapes: Sequence[Shape]) -> None:
        self.spots: dict[int, Spot] = {}
        self.curves: dict[int, Curve] = {}  # by the shape that each leads to
        self._boxes: list[Box] = []
        self._covered: set[Cell] = set()
        self._stroked: set[Cell] = set()
        for number in _main_branches_first(shapes):
            self._occupy(number, *self._cheapest(shapes[number]))

    def extent(self) -> tuple[float, float]:
        """The top and the bottom of all that is placed."""
        rows = [row for _, row in self._covered | self._stroked] or [0]
        return min(rows) * _CELL, (max(rows) + 1) * _CELL

    def _cheapest(self, shape: Shape) -> tuple[Spot, Curve | None]:
        source = None if shape.source is None else self.spots[shape.source]
        best: tuple[float, Spot, Curve | None] | None = None
        for distance, spot in _spots(shape, source.centre.imag if source else 0):
            if best and distance >= best[0]:
                break
            if any(box.meets(spot.circle) or box.meets(spot.label) for box in self._boxes):
                continue
            label, curve = spot.label.cells(), None
            cost = distance + abs(spot.centre.imag) / 3
            cost += _OVER_LABEL * len((label | spot.circle.cells()) & self._stroked)
            if source and not (best and cost >= best[0]):
                detour, curve = self._route(source, spot, label)
                cost += detour
            if not best or cost < best[0]:
                best = cost, spot, curve
        assert best
        return best[1:]

    def _route(self, source: Spot, target: Spot, label: set[Cell]) -> tuple[float, Curve]:
        """The curve between two circles that crosses the least, and its cost."""
        span, own, routes = target.centre - source.centre, source.circle.cells(), []
        for bend in _BENDS:
            control = source.centre + span * complex(0.5, bend * min(1, 400 / abs(span)))
            curve = Curve(_edge(source, control), control, _edge(target, control))
            cells = curve.cells() - own
            cost = _OVER_LABEL * (len(cells & self._covered) + len(cells & label))
            cost += _OVER_ARROW * len(cells & self._stroked)
            routes.append((cost + _BENDING * abs(bend), curve))
            if not cost:
                break
        return min(routes, key=lambda route: route[0])

    def _occupy(self, number: int, spot: Spot, curve: Curve | None) -> None:
        self.spots[number] = spot
        self._boxes += [spot.circle, spot.label]
        self._covered |= spot.circle.cells() | spot.label.cells()
        if curve:
            self.curves[number] = curve
            self._stroked |= curve.cells()


def _main_branches_first(shapes: Sequence[Shape]) -> Iterator[int]:
    """Depth first, by the area of each branch's circles. A source must precede its shape."""
    areas = [shape.radius**2 for shape in shapes]
    for number, shape in reversed(list(enumerate(shapes))):
        if shape.source is not None:
            areas[shape.source] += areas[number]

    def branches(source: int | None) -> Iterator[int]:
        following = [number for number, shape in enumerate(shapes) if shape.source == source]
        for number in sorted(following, key=lambda number: -areas[number]):
            yield number
            yield from branches(number)

    return branches(None)


def _spots(shape: Shape, level: float) -> Iterator[tuple[float, Spot]]:
    """Every spot for a shape, the nearest to a level first, with its distance from that."""
    x, radius, half, height = shape.x, shape.radius, shape.label_width / 2, shape.label_height
    for distance in count(0, _STEP):
        for y in dict.fromkeys((level - distance, level + distance)):
            circle = Box(x - radius, y - radius, x + radius, y + radius)
            for top in (circle.bottom + 3, circle.top - 3 - height):
                label = Box(x - half, top, x + half, top + height)
                yield distance, Spot(complex(x, y), circle, label)


def _edge(spot: Spot, towards: complex) -> complex:
    radius = spot.circle.right - spot.centre.real
    way = towards - spot.centre
    return spot.centre + way / (abs(way) or 1) * (radius + 2)
