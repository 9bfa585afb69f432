"""From one pair of like keyframes to the seconds that two videos share, or to nothing."""

from collections.abc import Iterator

import numpy as np

from wvt_graph.vision.descriptors import unit
from wvt_graph.vision.geometry import box_transforms, point_transform
from wvt_graph.vision.likeness import Looks, shared_window
from wvt_graph.vision.reel import Floats, Records, Reel
from wvt_graph.vision.segments import Segment
from wvt_graph.vision.verification import follow

_LOCK_SAMPLES = 8  # keyframes of one shot may have been picked this far apart
_REACH_SAMPLES = 48
_COSINE_WITHOUT_POINTS = 0.38
_LOCK_ROUNDS = 3
_MOST_BEND = 0.2
_LEAST_GAIN = 0.02
_HOPELESS_LOCK = 0.5
_LEAST_LOCK = 0.58
_SURE_LOCK = 0.85
_SURE_SCORE = 0.8


def align(reel: Reel, keyframe: int, other: Reel, other_keyframe: int) -> Segment | None:
    """Verify two keyframes geometrically, then follow both videos either way from them."""
    at, other_at = reel.keyframes["sample"][keyframe], other.keyframes["sample"][other_keyframe]
    anchor, nearby = _around(reel, at, 0), _around(other, other_at, _LOCK_SAMPLES)
    samples, others = _around(reel, at, _REACH_SAMPLES), _around(other, other_at, _REACH_SAMPLES)
    found = []
    for transform in _transforms(reel, keyframe, other, other_keyframe):
        window = shared_window(anchor["box"][0], other.samples["box"][other_at], transform)
        if window is None:
            continue
        fit, other_window = _lock(Looks.through(window, anchor), transform @ window, nearby)
        if fit >= _LEAST_LOCK and (segment := follow(samples, others, window, other_window)):
            found.append(segment)
            # Below this, the camera's pan may have been mistaken for a crop: try the next too.
            if segment.score >= _SURE_SCORE:
                break
    return max(found, key=lambda segment: segment.score, default=None)


def _lock(anchor: Looks, window: Floats, nearby: Records) -> tuple[float, Floats]:
    """Find the anchor's very frame and place: the camera may have moved between the keyframes."""
    best, moved = 0.0, np.eye(3)
    for _ in range(_LOCK_ROUNDS):
        fit, move = anchor.best_fit(Looks.through(window @ moved, nearby))
        # Bent far enough, any two pictures with a few long edges can be made to agree.
        bent = np.abs((moved @ move - np.eye(3))[:2, :2]).max() > _MOST_BEND
        if fit > best and not bent:
            moved = moved @ move
        improved, best = fit > best + _LEAST_GAIN, max(fit, best)
        if bent or not (improved and _HOPELESS_LOCK < fit < _SURE_LOCK):
            break
    return best, window @ moved


def _transforms(reel: Reel, keyframe: int, other: Reel, other_keyframe: int) -> Iterator[Floats]:
    box = reel.samples["box"][reel.keyframes["sample"][keyframe]]
    other_box = other.samples["box"][other.keyframes["sample"][other_keyframe]]
    fitted = point_transform(reel.points_of(keyframe), other.points_of(other_keyframe), other_box)
    if fitted is not None:
        yield fitted
    vectors = unit(
        np.array([reel.keyframes["vector"][keyframe], other.keyframes["vector"][other_keyframe]])
    )
    if vectors[0] @ vectors[1] >= _COSINE_WITHOUT_POINTS:
        yield from box_transforms(box, other_box)


def _around(reel: Reel, sample: int, reach: int) -> Records:
    return reel.samples[max(0, sample - reach) : sample + reach + 1]
