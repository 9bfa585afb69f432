"""Stretches of time that two videos share."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from wvt_graph.vision.reel import Floats, Mask

_LONGEST_GAP_SECONDS = 3.0


class Segment(NamedTuple):
    """Seconds of one video, the seconds of another that show the same, and how alike they are."""

    start: float
    end: float
    other_start: float
    other_end: float
    score: float

    def covers(self, spans: Floats) -> Mask:
        """Which (since, until) rows overlap it by half of their length, or by half of its own."""
        since, until = spans.T
        overlap = np.minimum(until, self.end) - np.maximum(since, self.start)
        return np.asarray(2 * overlap >= np.minimum(until - since, self.end - self.start))

    def in_other(self, seconds: Floats) -> Floats:
        return np.interp(seconds, (self.start, self.end), (self.other_start, self.other_end))


def join_segments(segments: Iterable[Segment]) -> list[Segment]:
    """Make one segment of those that continue each other in both videos.

    A segment that lies inside another is dropped: the other video merely repeats itself there.
    """
    joined: list[Segment] = []
    for segment in sorted(segments):
        at = next((at for at, last in enumerate(joined) if _continues(last, segment)), None)
        if at is None:
            joined.append(segment)
        elif segment.end > joined[at].end:
            joined[at] = _extended(joined[at], segment)
    kept: list[Segment] = []
    for segment in sorted(joined, key=lambda each: (each.start, -each.end)):
        if not kept or segment.end > kept[-1].end:
            kept.append(segment)
    return kept


def _extended(earlier: Segment, later: Segment) -> Segment:
    added = (later.end - max(earlier.end, later.start)) / (later.end - earlier.start)
    return earlier._replace(
        end=later.end,
        other_end=max(earlier.other_end, later.other_end),
        score=earlier.score + added * (later.score - earlier.score),
    )


def _continues(earlier: Segment, later: Segment) -> bool:
    gap, other_gap = later.start - earlier.end, later.other_start - earlier.other_end
    return gap <= _LONGEST_GAP_SECONDS and abs(gap - other_gap) <= _LONGEST_GAP_SECONDS
