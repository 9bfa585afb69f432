"""From one pair of like keyframes to the seconds that two videos share, or to nothing."""

from collections.abc import Iterator

from wvt_graph.vision.geometry import box_transforms, point_transform
from wvt_graph.vision.likeness import Looks, shared_window
from wvt_graph.vision.network import heaviest_path
from wvt_graph.vision.reel import Floats, Records, Reel
from wvt_graph.vision.segments import Segment

_LOCK_SAMPLES = 8  # keyframes of one shot may have been picked this far apart
_REACH_SAMPLES = 48
_LOCK_ROUNDS = 3
_HOPELESS_LOCK = 0.5
_LEAST_LOCK = 0.62
_SURE_LOCK = 0.85
_LEAST_SCORE = 0.6
_LEAST_STILL_SCORE = 0.7
_LEAST_SECONDS = 1.0
_MOVING_SHARE = 0.1
_LEAST_MOTION_LIKENESS = 0.3


def align(reel: Reel, keyframe: int, other: Reel, other_keyframe: int) -> Segment | None:
    """Verify two keyframes geometrically, then follow both videos either way from them."""
    at, other_at = reel.keyframes["sample"][keyframe], other.keyframes["sample"][other_keyframe]
    anchor, nearby = _around(reel, at, 0), _around(other, other_at, _LOCK_SAMPLES)
    best, windows = _LEAST_LOCK, None
    for transform in _transforms(reel, keyframe, other, other_keyframe):
        window = shared_window(anchor["box"][0], other.samples["box"][other_at], transform)
        if window is None:
            continue
        fit, other_window = _lock(Looks.through(window, anchor), transform @ window, nearby)
        if fit > best:
            best, windows = fit, (window, other_window)
        if fit > _SURE_LOCK:
            break
    if windows is None:
        return None
    return _follow(
        _around(reel, at, _REACH_SAMPLES), _around(other, other_at, _REACH_SAMPLES), *windows
    )


def _lock(anchor: Looks, window: Floats, nearby: Records) -> tuple[float, Floats]:
    """Find the anchor's very frame and place: the camera may have moved between the keyframes."""
    for _ in range(_LOCK_ROUNDS):
        fit, move = anchor.best_fit(Looks.through(window, nearby))
        window = window @ move
        if not _HOPELESS_LOCK < fit < _SURE_LOCK:
            break
    return fit, window


def _transforms(reel: Reel, keyframe: int, other: Reel, other_keyframe: int) -> Iterator[Floats]:
    box = reel.samples["box"][reel.keyframes["sample"][keyframe]]
    other_box = other.samples["box"][other.keyframes["sample"][other_keyframe]]
    fitted = point_transform(reel.points_of(keyframe), other.points_of(other_keyframe), other_box)
    if fitted is not None:
        yield fitted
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
    if min(likeness.shape) == 1:
        return segment if segment.score >= _LEAST_STILL_SCORE else None
    moving, moves_alike = looks.shared_motion(rows, other_looks, columns)
    shortest = min(_LEAST_SECONDS, float(samples["end"][-1]) / 2, float(others["end"][-1]) / 2)
    long_enough = segment.end - segment.start >= shortest
    same_take = moving < _MOVING_SHARE or moves_alike >= _LEAST_MOTION_LIKENESS
    return segment if long_enough and same_take and segment.score >= _LEAST_SCORE else None
