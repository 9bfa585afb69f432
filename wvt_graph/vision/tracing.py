"""Trace each part of a video to the first video that showed it."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from wvt_graph.vision.reel import Mask, Reel
from wvt_graph.vision.segments import Segment, join_segments

_FAILURES = 4  # allowed for two videos, with one more for each so many keyframes
_KEYFRAMES_A_FAILURE = 20


class Lead(NamedTuple):
    """Another reel, and the pairs of keyframes (own, other's) that look alike, likest first."""

    reel: Path
    keyframes: Sequence[Sequence[int]]


class Case(NamedTuple):
    reel: Path
    leads: Sequence[Lead]  # earliest upload first


def trace(case: Case) -> list[tuple[Path, Segment]]:
    """Follow each lead, but only from keyframes that no earlier upload has explained.

    So the thousandth copy of a clip is aligned once, with the first upload, and not 999 times.
    """
    reel = Reel.load(case.reel)
    explained = np.zeros(len(reel.keyframes), bool)
    return [
        (lead.reel, segment)
        for lead in case.leads
        for segment in shared_segments(reel, lead, explained)
    ]


def shared_segments(reel: Reel, lead: Lead, explained: Mask) -> list[Segment]:
    """Align two reels from their like keyframes, skipping and adding to those `explained`."""
    # Imported here so that the process that only hands out cases need not load OpenCV.
    from wvt_graph.vision.alignment import align

    if all(explained[keyframe] for keyframe, _ in lead.keyframes):
        return []
    other, found = Reel.load(lead.reel), []
    failures_left = _FAILURES + len(reel.keyframes) // _KEYFRAMES_A_FAILURE
    for keyframe, other_keyframe in lead.keyframes:
        if explained[keyframe] or not failures_left:
            continue
        if segment := align(reel, keyframe, other, other_keyframe):
            found.append(segment)
            explained |= segment.covers(reel.keyframes["span"])
        failures_left += 1 if explained[keyframe] else -1
    return join_segments(found)
