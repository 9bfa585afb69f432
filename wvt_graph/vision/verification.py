"""Follow two videos through a window on each, and judge whether they show the same footage."""

from wvt_graph.vision.likeness import Looks
from wvt_graph.vision.network import heaviest_path
from wvt_graph.vision.reel import Floats, Records
from wvt_graph.vision.segments import Segment

_LEAST_SECONDS = 1.0
_LEAST_SCORE = 0.64
_LEAST_MIDDLE_SCORE = 0.55
# Where this share of the texture moves in both videos, it must move at least so alike.
_MOVING_SHARE, _LEAST_MOTION_LIKENESS = 0.005, 0.25
# So much motion, so alike, for so many samples, is evidence enough for a lower score.
_TELLING_SHARE, _TELLING_MOTION, _TELLING_NODES = 0.05, 0.5, 8
_LEAST_MOVING_SCORE = 0.53


def follow(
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
    telling = moving >= _TELLING_SHARE and moves_alike >= _TELLING_MOTION
    if telling and len(looks.texture) >= _TELLING_NODES:
        return score >= _LEAST_MOVING_SCORE
    middle = looks.middle().likeness(others.middle()).diagonal().mean()
    return score >= _LEAST_SCORE and bool(middle >= _LEAST_MIDDLE_SCORE)
