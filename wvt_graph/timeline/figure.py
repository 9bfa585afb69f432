"""Draws a timeline's panels for print: 180 mm wide, in points, and legible in greyscale."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from wvt_graph.charts.axes import TimeAxis
from wvt_graph.charts.drawing import PAPER, Font, element, plain
from wvt_graph.timeline.panels import Bar, Layout, Row

_WIDTH, _MILLIMETRES = 510, 180
_NAMES, _SCALE, _RIGHT, _GUTTER = 140, 38, 502, 12  # the widest name, and the room after it
_PLOT, _PITCH, _BREAK = 26, 36, 6  # a panel's height, a row's, and the space between kinds of row
_BAR_SHARE, _LEAST_BAR = 0.84, 0.35
_PALE, _LINE = 0.45, 9
_BLACK, _BLUE, _GREY, _RULE = "#111111", "#1b4f8a", "#8f8f8f", "#dcdcdc"
_NAME, _HEADING = Font(8, _BLACK), Font(8, _BLACK, bold=True)
_SMALL = Font(7, "#444444")


def draw(layout: Layout) -> str:
    frame = _Frame.of(layout)
    topic_scale = _round_up(max((row.peak for row in layout.rows if row.is_topic), default=1))
    parts, top = [*_headings(layout, frame)], frame.top
    before = layout.rows[0]
    for row in layout.rows:
        if row.is_topic != before.is_topic:
            top += _BREAK
        least = topic_scale if row.in_percent == layout.rows[-1].in_percent else 0
        scale = max(_round_up(row.peak), least)
        parts.append(element("g", *_row(row, scale, frame), transform=f"translate(0 {top})"))
        top, before = top + _PITCH, row
    bottom = top - _PITCH + _PLOT
    height = bottom + 30
    return element(
        "svg",
        element("title", plain(layout.caption)),
        element("rect", width=_WIDTH, height=height, fill=PAPER),
        *parts,
        *_time_labels(frame, bottom),
        _axis_title(layout, frame, bottom),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {_WIDTH} {height:g}",
        width=f"{_MILLIMETRES}mm",
        height=f"{height * _MILLIMETRES / _WIDTH:.1f}mm",
        font_family="Arial, Helvetica, sans-serif",
        role="img",
    )


@dataclass(frozen=True)
class _Frame:
    """What all rows share: where each column starts, and how time runs across it."""

    layout: Layout
    axis: TimeAxis
    lefts: list[float]
    width: float

    @classmethod
    def of(cls, layout: Layout) -> "_Frame":
        panels = layout.rows[0].panels
        bars = [bar for panel in panels for bar in panel]
        axis = TimeAxis(min(bar.start for bar in bars), max(bar.end for bar in bars), "UTC")
        lines = (line for row in layout.rows for line in _NAME.wrap(row.name, _NAMES))
        left = max(map(_NAME.width, lines)) + _SCALE
        step = (_RIGHT - left + _GUTTER) / len(panels)
        return cls(layout, axis, [left + step * at for at in range(len(panels))], step - _GUTTER)

    @property
    def headings(self) -> list[list[str]]:
        return [_NAME.wrap(name, self.width) for name, _ in self.layout.columns]

    @property
    def top(self) -> float:
        """Where the first row starts: below the title, and any headings."""
        return 22.0 + max((13 + _LINE * len(lines) for lines in self.headings), default=0)

    def ticks(self) -> list[tuple[float, str]]:
        """As many as have room for their labels, each with its distance from the panel's left."""
        ticks = [(self.width * place / 100, label) for place, label in self.axis.ticks()]
        if len(ticks) < 2:
            return ticks
        if len(self.lefts) > 1 and ticks[0][0] < _GUTTER and len(ticks) > 2:
            ticks = ticks[1:]  # its label would reach into the panel before
        room = max(_SMALL.width(label) for _, label in ticks) + 4
        return ticks[:: math.ceil(room / (ticks[1][0] - ticks[0][0]))]

    def is_partial(self, bar: Bar) -> bool:
        first, end = self.layout.covered
        return bar.start < first or bar.end > end

    def outline(self, bar: Bar, scale: float) -> str:
        whole = self.axis.end - self.axis.start
        left, span = (bar.start - self.axis.start) / whole, (bar.end - bar.start) / whole
        width = self.width * span
        drawn = max(width * _BAR_SHARE, _LEAST_BAR) if width > 2 else max(width, _LEAST_BAR)
        height = max(_PLOT * bar.value / scale, _LEAST_BAR)
        x = self.width * left + (width - drawn) / 2
        return f"M{x:.2f} {_PLOT}v{-height:.2f}h{drawn:.2f}V{_PLOT}z"


def _row(row: Row, scale: int, frame: _Frame) -> Iterator[str]:
    lines = _NAME.wrap(row.name, _NAMES)
    edge = frame.lefts[0] - 4
    first = _PLOT - _LINE * len(lines) - 0.5
    yield from (_NAME.write(line, 2, first + _LINE * at) for at, line in enumerate(lines))
    yield _SMALL.write(f"n = {row.videos:,}", 2, _PLOT - 0.5)
    yield _SMALL.write(f"{scale:,}{'%' * row.in_percent}", edge, 3.5, text_anchor="end")
    yield _SMALL.write("0", edge, _PLOT + 1, text_anchor="end")
    for left, bars in zip(frame.lefts, row.panels, strict=True):
        panel = _panel(bars, scale, _BLUE if row.is_topic else _GREY, frame)
        yield element("g", *panel, transform=f"translate({left:.2f})")


def _panel(bars: list[Bar], scale: int, colour: str, frame: _Frame) -> Iterator[str]:
    grid = "".join(f"M{x:.2f} 0V{_PLOT}" for x, _ in frame.ticks())
    yield _stroke(f"M0 0H{frame.width:.2f}{grid}", _RULE)
    for partial in (False, True):
        outlines = [frame.outline(bar, scale) for bar in bars if frame.is_partial(bar) == partial]
        if outlines:
            opacity = _PALE if partial else None
            yield element("path", d="".join(outlines), fill=colour, fill_opacity=opacity)
    yield _stroke(f"M-2 0H0V{_PLOT}M-2 {_PLOT}H{frame.width:.2f}", _BLACK)


def _headings(layout: Layout, frame: _Frame) -> Iterator[str]:
    measure = "Share of videos" if layout.rows[-1].in_percent else "Videos"
    yield _HEADING.write("Topic", 2, 12)
    yield _HEADING.write(f"{measure} per {layout.period}", frame.lefts[0], 12)
    for left, lines, (_, videos) in zip(frame.lefts, frame.headings, layout.columns, strict=False):
        for at, line in enumerate(reversed(lines), start=1):
            yield _NAME.write(line, left, frame.top - 6 - _LINE * at)
        yield _SMALL.write(f"n = {videos:,}", left, frame.top - 6)


def _time_labels(frame: _Frame, bottom: float) -> Iterator[str]:
    for left in frame.lefts:
        for x, label in frame.ticks():
            yield _stroke(f"M{left + x:.2f} {bottom}v2.5", _BLACK)
            half = _SMALL.width(label) / 2
            if x + half <= frame.width + _GUTTER / 2:
                yield _SMALL.write(label, left + x, bottom + 10, text_anchor="middle")


def _axis_title(layout: Layout, frame: _Frame, bottom: float) -> str:
    partial = any(frame.is_partial(bar) for panel in layout.rows[0].panels for bar in panel)
    title = f"Upload date, {layout.dates}" + f". Pale: incomplete {layout.period}" * partial
    return _NAME.write(title, (frame.lefts[0] + _RIGHT) / 2, bottom + 24, text_anchor="middle")


def _stroke(path: str, colour: str) -> str:
    return element("path", d=path, fill="none", stroke=colour, stroke_width=0.5)


def _round_up(peak: float) -> int:
    """The next round number, so that the highest bar fills most of its panel."""
    power = 10 ** max(math.floor(math.log10(peak)), 0)
    steps = (int(factor * power) for factor in (1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10))
    return next(step for step in steps if step >= peak)
