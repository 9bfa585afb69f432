"""From one pair of like keyframes to the seconds that two videos share, or to nothing."""

from collections.abc import Iterator

import numpy as np

from wvt_graph.vision.descriptors import unit
from wvt_graph.vision.geometry import box_transforms, point_transform
from wvt_graph.vision.likeness import Looks, shared_window
from wvt_graph.vision.network import heaviest_path
from wvt_graph.vision.reel import Floats, Records, Reel
from wvt_graph.vision.segments import Segment

_LOCK_SAMPLES = 8  # keyframes of one shot may have been picked this far apart
_REACH_SAMPLES = 48
_COSINE_WITHOUT_POINTS = 0.38
_LOCK_ROUNDS = 3
_LEAST_GAIN = 0.02
_HOPELESS_LOCK = 0.5
_LEAST_LOCK = 0.58
_SURE_LOCK = 0.85
_SURE_SCORE = 0.8
_LEAST_SCORE = 0.64
_LEAST_MOVING_SCORE = 0.53
_LEAST_MIDDLE_SCORE = 0.55
_TELLING_NODES = 8
_TELLING_MOTION = 0.5
_LEAST_SECONDS = 1.0
_MOVING_SHARE = 0.005
_TELLING_SHARE = 0.05
_LEAST_MOTION_LIKENESS = 0.25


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
        if fit >= _LEAST_LOCK and (segment := _follow(samples, others, window, other_window)):
            found.append(segment)
            # Below this, the camera's pan may have been mistaken for a crop: try the next too.
            if segment.score >= _SURE_SCORE:
                break
    return max(found, key=lambda segment: segment.score, default=None)


def _lock(anchor: Looks, window: Floats, nearby: Records) -> tuple[float, Floats]:
    """Find the anchor's very frame and place: the camera may have moved between the keyframes."""
    best = 0.0
    for _ in range(_LOCK_ROUNDS):
        fit, move = anchor.best_fit(Looks.through(window, nearby))
        if fit > best:
            window = window @ move
        improved, best = fit > best + _LEAST_GAIN, max(fit, best)
        if not (improved and _HOPELESS_LOCK < fit < _SURE_LOCK):
            break
    return best, window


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


def _follow(
    samples: Records, others: Records, window: Floats, other_window: Floats
) -> Segment | None:
    """The heaviest path, if it is long and alike enough and whatever moves in it moves alike."""
    looks, other_looks = Looks.through(window, samples), Looks.through(other_window, others)
    likeness = looks.likeness(other_looks)
    rows, columns = heaviest_path(likeness)
    if not len(rows):
        return None
    segment = Segment(
        float(samples["start"][rows[0]]),
        float(samples["end"][rows[-1]]),
        float(others["start"][columns[0]]),
        float(others["end"][columns[-1]]),
        float(likeness[rows, columns].mean()),
    )
    # A picture lasts no time, and a video of a second may be shared whole.
    shortest = min(_LEAST_SECONDS, float(samples["end"][-1]) / 2, float(others["end"][-1]) / 2)
    long_enough = segment.end - segment.start >= shortest
    alike = long_enough and _is_same_footage(
        looks.take(rows), other_looks.take(columns), segment.score
    )
    return segment if alike else None


def _is_same_footage(looks: Looks, others: Looks, score: float) -> bool:
    """Judge the samples along a path.

    A studio looks the same in every take, and a banner over every scene. But the first does not
    move alike, and the second leaves the middle of the picture unlike.
    """
    moving, moves_alike = looks.shared_motion(others)
    if moving >= _MOVING_SHARE and moves_alike < _LEAST_MOTION_LIKENESS:
        return False
    if (
        moving >= _TELLING_SHARE
        and moves_alike >= _TELLING_MOTION
        and len(looks.texture) >= _TELLING_NODES
    ):
        return score >= _LEAST_MOVING_SCORE
    middle = looks.middle().likeness(others.middle()).diagonal().mean()
    return score >= _LEAST_SCORE and bool(middle >= _LEAST_MIDDLE_SCORE)
