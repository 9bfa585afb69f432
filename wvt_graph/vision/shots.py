"""Shot boundaries (cuts, fades and dissolves), and a few samples a second of each shot."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import pairwise

import cv2
import numpy as np

from wvt_graph.vision.decoding import Frame
from wvt_graph.vision.reel import Floats

SAMPLE_SECONDS = 0.23  # just under a quarter, so that common frame rates give about 4 a second
_MOST_FRAMES_HELD = 16
_SHORTEST_SHOT_SECONDS = 0.4
_SHORTEST_GRADUAL_SECONDS = 1.5
_CUT_DISTANCE = 5.0  # in grey levels, as are the other distances and contrasts
_CUT_PROMINENCE = 2.5
_BLANK_CONTRAST = 2.5
_FADED_SHARE = 0.2
_DISSOLVE_DISTANCE = 15.0
_DISSOLVE_SAMPLES = 4
_DISSOLVE_RESIDUE = 0.3
_DISSOLVE_DIP = 1.08
_DISSOLVE_CORRELATION = 0.5
_UNRELATED_CORRELATION = 0.35


def sample_shots(frames: Iterable[Frame]) -> Iterator[tuple[int, Frame]]:
    """Yield (shot, frame) for each shot's first frame, and at even steps from there on.

    Counting from the boundary makes two copies of a shot sample the same instants.
    """
    detector, shot = _BoundaryDetector(), 0
    run: list[Frame] = []  # the last sample and the frames since
    for frame in frames:
        run.append(frame)
        if len(run) == 1:
            yield shot, frame
        elif frame.second - run[0].second >= SAMPLE_SECONDS or len(run) > _MOST_FRAMES_HELD:
            boundary = detector.first_frame_of_new_shot(run)
            shot += boundary is not None
            run = run[boundary or -1 :]
            yield shot, run[0]


class _BoundaryDetector:
    """Looks at the frames between two samples only when the samples differ."""

    def __init__(self) -> None:
        self._shot_start = 0.0
        self._motion = 0.0  # the largest step from frame to frame in the run before
        self._recent: deque[Frame] = deque(maxlen=_DISSOLVE_SAMPLES)
        self._contrasts: deque[float] = deque(maxlen=6)
        self._faded_below = 0.0  # inside a fade, the contrast that ends it

    def first_frame_of_new_shot(self, run: list[Frame]) -> int | None:
        self._recent.append(run[0])
        self._contrasts.append(_contrast(run[0]))
        changed = _distance(run[0], run[-1]) >= _CUT_DISTANCE
        cut = self._cut(run) if changed else None
        self._motion *= changed
        fade = self._fade(run, range(1, len(run)) if changed else [len(run) - 1])
        boundary = cut or fade or self._dissolve(run)
        if boundary is None or run[boundary].second - self._shot_start < _SHORTEST_SHOT_SECONDS:
            return None
        self._shot_start = run[boundary].second
        self._recent.clear()
        self._contrasts.clear()
        return boundary

    def _cut(self, run: list[Frame]) -> int | None:
        """A step between frames that dwarfs the steps around it."""
        steps = [_distance(*pair) for pair in pairwise(run)]
        *_, runner_up, largest = sorted([0.0, *steps])
        # Where frames are too far apart to have neighbours, only their likeness can tell.
        at = steps.index(largest) + 1
        alone = len(steps) == 1 and _correlation(run[0], run[1]) < _UNRELATED_CORRELATION
        usual = 0 if alone else max(runner_up, self._motion)
        is_cut = largest >= max(_CUT_DISTANCE, _CUT_PROMINENCE * usual)
        self._motion = runner_up if is_cut else largest
        return at if is_cut else None

    def _fade(self, run: list[Frame], examined: Iterable[int]) -> int | None:
        """The frame at which a picture returns, after contrast fell to almost nothing."""
        for at in examined:
            contrast = _contrast(run[at])
            if self._faded_below and contrast > self._faded_below:
                self._faded_below = 0.0
                return at
            floor = max(_BLANK_CONTRAST, _FADED_SHARE * max(self._contrasts))
            if not self._faded_below and contrast < floor <= max(self._contrasts):
                self._faded_below = 1.2 * floor
        return None

    def _dissolve(self, run: list[Frame]) -> int | None:
        long_enough = run[-1].second - self._shot_start >= _SHORTEST_GRADUAL_SECONDS
        if len(self._recent) < _DISSOLVE_SAMPLES or not long_enough:
            return None
        before, middle = self._recent[0], self._recent[_DISSOLVE_SAMPLES // 2]
        return len(run) - 1 if _is_blend(before, middle, run[-1]) else None


def _is_blend(before: Frame, middle: Frame, after: Frame) -> bool:
    """Whether a frame is halfway between two unlike ones, with the loss of contrast that brings."""
    if _distance(before, after) < _DISSOLVE_DISTANCE:
        return False
    faintest, strongest = sorted(map(_contrast, (before, after)))
    if faintest < _FADED_SHARE * strongest or _correlation(before, after) > _DISSOLVE_CORRELATION:
        return False
    halfway = (_luma(before) + _luma(after)) / 2
    residue = np.abs(_luma(middle) - halfway).mean() / np.abs(_luma(after) - _luma(before)).mean()
    return bool(residue < _DISSOLVE_RESIDUE and _contrast(middle) < _DISSOLVE_DIP * halfway.std())


def _distance(one: Frame, other: Frame) -> float:
    total = cv2.norm(one.glance.ravel(), other.glance.ravel(), cv2.NORM_L1)
    return float(total / one.glance[0].size)


def _luma(frame: Frame) -> Floats:
    return np.asarray(frame.glance[0], np.float32)


def _contrast(frame: Frame) -> float:
    return float(cv2.meanStdDev(frame.glance[0])[1].item())


def _correlation(one: Frame, other: Frame) -> float:
    return float(cv2.matchTemplate(one.glance[0], other.glance[0], cv2.TM_CCOEFF_NORMED).item())
