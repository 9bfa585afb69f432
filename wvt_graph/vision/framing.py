"""Tell footage from what was put around and over it: bars, backdrops, banners and logos."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from wvt_graph.vision.reel import Integers, Mask, Pixels

_STILL_RANGE = 14  # grey levels that compression alone moves a pixel by
_BAR_RANGE = 6
_DETAIL = 14
_LONE_CORNER = 7  # pixels
_EDGE = 8
_SHARP = 40
_SHARP_SHARE = 0.02
_LIVE_SHARE = 0.04
_STRAIGHT_SHARE = 0.55
_SMALLEST_FOOTAGE = 0.15  # of the frame's area
_MOVING_FILL = 0.65
_WIDEST = 3.2  # width over height
_SHORTEST_SIDE = 12
_SPECK = np.ones((3, 3), np.uint8)

Region = tuple[slice, slice]


@dataclass(frozen=True)
class Take:
    """Small grey frames of one shot, or of the part of a long one that is in memory."""

    frames: Sequence[Pixels]

    @cached_property
    def extremes(self) -> tuple[Pixels, Pixels]:
        """The darkest and brightest that each pixel gets."""
        stack = np.array(self.frames)
        return stack.min(axis=0), stack.max(axis=0)

    @property
    def few(self) -> Sequence[Pixels]:
        return self.frames[len(self.frames) // 6 :: len(self.frames) // 3 + 1]


@dataclass(frozen=True)
class Framing:
    """Where a take's footage lies, in the pixels of its frames."""

    region: Region
    overlay: Mask


def frame_take(take: Take, neighbours: Sequence[Take]) -> Framing:
    """Find the footage in a take, given the takes before and after it."""
    shape = take.frames[0].shape
    overlay = np.zeros(shape, bool)
    for other in [other for other in neighbours if other.frames[0].shape == shape] or [take]:
        overlay |= _overlay(take, other)
    rows, columns = _inside_bars(take)
    live = (_detail(take) & ~overlay)[rows, columns]
    frames = np.array(take.few, np.int16)[:, rows, columns]
    top, bottom = _between_borders(live, frames)
    left, right = _between_borders(live.T, frames.transpose(0, 2, 1))
    if right - left > _WIDEST * (bottom - top):  # a banner under a plain picture, not footage
        top, bottom = 0, len(live)
    region = (
        slice(rows.start + top, rows.start + bottom),
        slice(columns.start + left, columns.start + right),
    )
    return Framing(region, overlay)


def _overlay(take: Take, other: Take) -> Mask:
    """What stands still through both takes while a whole rectangle of footage changes.

    A subject that moves before a fixed camera fills no rectangle, so its scenery is kept.
    """
    darkest = np.minimum(take.extremes[0], other.extremes[0])
    brightest = np.maximum(take.extremes[1], other.extremes[1])
    still = _despeckled(brightest - darkest <= _STILL_RANGE)
    moving = _despeckled(~still)
    rectangle = moving[_extent(moving), _extent(moving.T)]
    if rectangle.size < _SMALLEST_FOOTAGE * moving.size or rectangle.mean() < _MOVING_FILL:
        return np.zeros_like(still)
    return np.asarray(cv2.dilate(_drawn_on(still, darkest).view(np.uint8), _SPECK), bool)


def _drawn_on(still: Mask, picture: Pixels) -> Mask:
    """The still areas that hold sharp lines. Sky and shadow stand still too, but hold none."""
    inside = cv2.erode(still.view(np.uint8), _SPECK) > 0
    sharp = inside & (cv2.morphologyEx(picture, cv2.MORPH_GRADIENT, _SPECK) > _SHARP)
    count, areas = cv2.connectedComponents(still.view(np.uint8))
    labels = np.asarray(areas, np.intp)
    lines = np.bincount(labels[sharp], minlength=count)
    return np.asarray((lines > _SHARP_SHARE * np.bincount(labels.ravel()))[labels])


def _inside_bars(take: Take) -> Region:
    """The frame without the rows and columns at its sides that keep one shade throughout."""
    darkest, brightest = take.extremes

    def varied(axis: int) -> slice:
        spread = brightest.max(axis=axis) - darkest.min(axis=axis)
        return _extent((spread > 2 * _BAR_RANGE)[:, None])

    return varied(1), varied(0)


def _detail(take: Take) -> Mask:
    """Corners and texture, which flat, striped and blurred backdrops all lack."""
    twists = [np.abs(cv2.Sobel(frame, cv2.CV_16S, 1, 1)) for frame in take.few]
    detailed = np.max(twists, axis=0) > _DETAIL
    # Where two stripes meet there is a corner too, but a lone one.
    crowded = cv2.boxFilter(detailed.view(np.uint8), -1, (5, 5), normalize=False) > _LONE_CORNER
    return np.asarray(detailed & crowded)


def _between_borders(live: Mask, frames: Integers) -> tuple[int, int]:
    """The rows left after cutting off lifeless margins that end in a straight, lasting edge."""
    rows, columns = _extent(live), _extent(live.T)
    steps = np.abs(frames[:, 2:, columns] - frames[:, :-2, columns]) > _EDGE
    borders = 1 + np.flatnonzero(steps.mean(axis=(0, 2)) > _STRAIGHT_SHARE)
    top = max((row + 1 for row in borders if row <= rows.start + 1), default=0)
    bottom = min((row for row in borders if row >= rows.stop - 2), default=len(live))
    return (int(top), int(bottom)) if bottom - top >= _SHORTEST_SIDE else (0, len(live))


def _extent(mask: Mask) -> slice:
    """From the first to the last row that is more than barely set; all rows if too few are."""
    rows = np.flatnonzero(mask.mean(axis=1) > _LIVE_SHARE)
    if not len(rows) or rows[-1] - rows[0] < _SHORTEST_SIDE:
        return slice(0, len(mask))
    return slice(int(rows[0]), int(rows[-1]) + 1)


def _despeckled(mask: Mask) -> Mask:
    return np.asarray(cv2.morphologyEx(mask.view(np.uint8), cv2.MORPH_OPEN, _SPECK), bool)
