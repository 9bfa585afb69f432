"""Fig. 5 of Wu et al.: a story's events along its timeline, and the arrows between them."""

from base64 import b64encode
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from math import sqrt
from pathlib import Path
from typing import Self
from zoneinfo import ZoneInfo

from wvt_graph.charts.drawing import FONT, INK, MUTED, PAPER, Font, element, plain, points
from wvt_graph.charts.layout import Box, Curve, Layout, Shape, Spot
from wvt_graph.charts.story_axis import StoryAxis
from wvt_graph.output.wording import count
from wvt_graph.records.stories import Keyframe, Story, StoryEvent, Strength

Link = Callable[[StoryEvent], str | None]
Picture = Callable[[Keyframe], str | None]

WIDTH = 1240
_MARGIN, _HEADER, _DOT_ROWS, _BARS = 28, 96, 3, 56
_LABEL_WIDTH = 148
_MOST_LABELLED = 24
_LARGEST_RADIUS, _SMALLEST_RADIUS, _DOT_RADIUS = 32, 9, 3.5
_THUMB_WIDTH, _THUMB_HEIGHT, _MOST_THUMBS = 64, 36, 2
_FILL, _RIM = "#fbd98b", "#b9861a"
_TITLE, _NOTE = Font(22, bold=True), Font(12.5, MUTED)
_NAME, _TERMS, _COUNT = Font(12.5, bold=True), Font(11, MUTED), Font(10.5, INK)
_LINE = 1.25
# As in the paper: red > blue > black. Width says the same, for those who cannot tell them apart.
_PENS: dict[Strength, tuple[str, float]] = {
    "strong": ("#d1403a", 2.2),
    "medium": ("#2f6fc0", 1.5),
    "weak": (INK, 0.8),
}


@dataclass(frozen=True)
class _Label:
    lines: list[tuple[Font, str]]
    pictures: list[str]

    @classmethod
    def of(cls, event: StoryEvent, picture: Picture) -> Self:
        lines = [(_NAME, line) for line in _NAME.wrap(event.name, _LABEL_WIDTH)]
        terms: list[str] = []
        for term in event.further_terms():
            if len(terms) < 3 and _TERMS.width(", ".join([*terms, term])) <= _LABEL_WIDTH:
                terms.append(term)
        lines += [(_TERMS, ", ".join(terms))] if terms else []
        return cls(lines, list(filter(None, map(picture, event.keyframes[:_MOST_THUMBS]))))

    def size(self) -> tuple[float, float]:
        widths = [font.width(line) for font, line in self.lines]
        height = sum(font.size * _LINE for font, _ in self.lines) + 2
        strip = len(self.pictures) * (_THUMB_WIDTH + 2)
        return max([*widths, strip]), height + (_THUMB_HEIGHT + 3 if self.pictures else 0)

    def draw(self, box: Box) -> str:
        middle, y, parts = (box.left + box.right) / 2, box.top - 2, []
        halo = {"stroke": PAPER, "stroke_width": 4, "paint_order": "stroke"}
        for font, line in self.lines:
            y += font.size * _LINE
            parts.append(font.write(line, middle, y, stroke_linejoin="round", **halo))
        frame = {"y": y + 6, "width": _THUMB_WIDTH, "height": _THUMB_HEIGHT}
        for at, address in enumerate(self.pictures):
            x = middle + (at - len(self.pictures) / 2) * (_THUMB_WIDTH + 2) + 1
            parts.append(
                element("image", href=address, x=x, preserveAspectRatio="xMidYMid slice", **frame)
            )
        return "".join(parts)


def event_map(
    story: Story, *, link: Link = lambda _: None, picture: Picture = lambda _: None
) -> str:
    """One `svg` element, with no script and no style sheet.

    `link` gives the address that an event leads to, and `picture` that of a keyframe.
    """
    labelled = _to_label(story)
    named = {event.id for event in labelled}
    minor = [event for event in story.events if event.id not in named]
    inset = _MARGIN + _LABEL_WIDTH / 2 - 14
    axis = StoryAxis(story, (event.peak for event in labelled), inset, WIDTH - inset)
    network, height = _network(story, labelled, axis, link, picture)
    dots_bottom = _HEADER + height + (2 * _DOT_RADIUS + 1) * _DOT_ROWS * bool(minor) + 20
    baseline = dots_bottom + 10 + _BARS
    return element(
        "svg",
        element("rect", width=WIDTH, height=baseline + 64, fill=PAPER),
        _header(story),
        axis.grid(_HEADER - 8, baseline),
        axis.uploads(baseline, _BARS),
        element("g", network, _dots(story, minor, axis, dots_bottom, link), text_anchor="middle"),
        _TERMS.write(_footnote(story, len(minor)), _MARGIN, baseline + 46),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {WIDTH} {baseline + 64:.0f}",
        font_family=FONT,
        role="group",
        aria_label=f"The events of {story.name} over time",
    )


def embedded_pictures(home: Path) -> Picture:
    """Keyframes as data: addresses, so that the figure can travel without the workspace."""

    def embed(keyframe: Keyframe) -> str | None:
        path = (home / keyframe.picture).resolve()
        if not (path.is_relative_to(home.resolve()) and path.suffix == ".jpg" and path.is_file()):
            return None
        return f"data:image/jpeg;base64,{b64encode(path.read_bytes()).decode()}"

    return embed


def _to_label(story: Story) -> list[StoryEvent]:
    """The largest events, each with the one that leads to it, in order of time."""
    sources = {arrow.target: arrow.source for arrow in story.arrows}
    chosen: set[str] = set()
    for event in sorted(story.events, key=lambda event: -event.size):
        more = chosen | {event.id, sources.get(event.id, event.id)}
        chosen = more if len(more) <= _MOST_LABELLED else chosen
    return [event for event in story.events if event.id in chosen]


def _network(
    story: Story, events: Sequence[StoryEvent], axis: StoryAxis, link: Link, picture: Picture
) -> tuple[str, float]:
    """The labelled events and their arrows, below the header, and the height that they take."""
    places = {event.id: place for place, event in enumerate(events)}
    arrows = {arrow.target: arrow for arrow in story.arrows if arrow.source in places}
    largest = max([20, *(event.size for event in events)])
    labels, shapes = [_Label.of(event, picture) for event in events], []
    for event, label in zip(events, labels, strict=True):
        radius = max(_LARGEST_RADIUS * sqrt(event.size / largest), _SMALLEST_RADIUS)
        source = places[arrows[event.id].source] if event.id in arrows else None
        shapes.append(Shape(axis.x(event.peak), radius, *label.size(), source))
    layout = Layout(shapes)
    parts = [_arrow(curve, arrows[events[at].id].strength) for at, curve in layout.curves.items()]
    for place, (event, label) in enumerate(zip(events, labels, strict=True)):
        spot = layout.spots[place]
        parts.append(_linked(story, event, link, _circle(event, spot) + label.draw(spot.label)))
    top, bottom = layout.extent()
    return element("g", *parts, transform=f"translate(0 {_HEADER - top:.1f})"), bottom - top


def _circle(event: StoryEvent, spot: Spot) -> str:
    x, y = spot.centre.real, spot.centre.imag
    radius = spot.circle.right - x
    circle = element("circle", cx=x, cy=y, r=radius, fill=_FILL, stroke=_RIM)
    number = f"{event.size:,}"
    return circle + (_COUNT.write(number, x, y + 3.7) if _COUNT.width(number) < 2 * radius else "")


def _arrow(curve: Curve, strength: Strength) -> str:
    colour, width = _PENS[strength]
    way = curve.end - curve.control
    head = way / (abs(way) or 1) * (5.5 + 1.6 * width)
    neck = curve.end - head
    shaft = f"M{points(curve.start)}Q{points(curve.control, neck)}"
    tip = points(curve.end, neck + head * 0.42j, neck - head * 0.42j)
    return element(
        "g",
        element("path", d=shaft, fill="none", stroke=colour, stroke_width=width),
        element("polygon", points=tip, fill=colour),
    )


def _dots(
    story: Story, events: Sequence[StoryEvent], axis: StoryAxis, bottom: float, link: Link
) -> str:
    """The events that have no label, stacked in a few rows."""
    pitch, ends, parts = 2 * _DOT_RADIUS + 1, [0.0] * _DOT_ROWS, []
    for event in events:
        x = axis.x(event.peak)
        row = min(range(_DOT_ROWS), key=lambda row: max(ends[row], x - pitch))
        ends[row] = x
        dot = element(
            "circle", cx=x, cy=bottom - row * pitch, r=_DOT_RADIUS, fill=_FILL, stroke=_RIM
        )
        parts.append(_linked(story, event, link, dot))
    return "".join(parts)


def _linked(story: Story, event: StoryEvent, link: Link, markup: str) -> str:
    dates = _dates(event.start, event.end, story.timezone)
    hint = element(
        "title", plain(f"{event.name}: {event.size:,} videos, {dates}. {event.headline}")
    )
    address = link(event)
    return element("a" if address else "g", hint, markup, href=address, data_event=event.id)


def _header(story: Story) -> str:
    counts = [(len(story.events), "event"), (story.size, "video")]
    events, videos = (count(number, noun) for number, noun in counts)
    note = f"{events} among {videos}, {_dates(story.start, story.end, story.timezone)}"
    parts = [
        _TITLE.write(_TITLE.shorten(story.name, WIDTH - 2 * _MARGIN), _MARGIN, 42),
        _NOTE.write(note, _MARGIN, 65),
    ]
    if story.arrows:
        parts.append(_NOTE.write("Association", WIDTH - 340, 65, text_anchor="end"))
        for at, strength in enumerate(_PENS):
            start = complex(WIDTH - 326 + 104 * at, 61)
            parts.append(_arrow(Curve(start, start + 15, start + 32), strength))
            parts.append(_NOTE.write(strength, start.real + 38, 65))
    return "".join(parts)


def _footnote(story: Story, minor: int) -> str:
    circles = "Circles: events, with their numbers of videos. " if story.events else ""
    dots = f"Dots: {minor:,} more. " if minor else ""
    return (
        f"{circles}{dots}Bars: uploads a day, at most {max(story.uploads.values()):,}, darker in "
        "bursty periods. Time stretches where events crowd."
    )


def _dates(start: datetime, end: datetime, timezone: str) -> str:
    days = (when.astimezone(ZoneInfo(timezone)) for when in (start, end))
    return " to ".join(dict.fromkeys(f"{day.day} {day:%b %Y}" for day in days))
