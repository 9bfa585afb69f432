"""Choose the samples that stand for a shot, leaving out those that show nothing of their own."""

import cv2
import numpy as np

from wvt_graph.vision.descriptors import unit
from wvt_graph.vision.reel import Floats, Integers, Pixels, Records

_SETTLING_SAMPLES = 2  # a shot's first frames are often still blurred or fading in
_FLAT_CONTRAST = 3.0
# The next keyframe comes after so many seconds, if the likeness to the last is below so much.
_SPACING = ((0.65, 0.25), (1.4, 0.5), (2.4, 0.9), (10.0, 1.1))
_CARD_BACKGROUND_SHARE = 0.6
_CARD_SHADES = 5
_CARD_MOTION = 8  # grey levels
_CARD_PICTURE_SHARE = 0.08
_STROKE = np.ones((5, 5), np.uint8)


def choose_keyframes(samples: Records) -> list[int]:
    """One sample near the shot's start, and more the faster its picture changes."""
    pixels = samples["miniature"].reshape(len(samples), -1).astype(np.float32)
    visible = np.flatnonzero(pixels.std(axis=1) >= _FLAT_CONTRAST).tolist()
    if not visible:
        return []
    looks, seconds = unit(pixels - pixels.mean(axis=1, keepdims=True)), samples["start"]
    first = min(_SETTLING_SAMPLES, len(visible) // 2)
    chosen = [visible[first]]
    for at in visible[first + 1 :]:
        waited, likeness = seconds[at] - seconds[chosen[-1]], looks[at] @ looks[chosen[-1]]
        if any(waited >= wait and likeness < limit for wait, limit in _SPACING):
            chosen.append(at)
    return chosen


def keyframe_spans(samples: Records, chosen: Integers) -> Floats:
    """For each keyframe, the start and end of the part of its shot that it is nearest to."""
    shots, seconds = samples["shot"][chosen], samples["start"][chosen]
    since = samples["start"][np.searchsorted(samples["shot"], shots)]
    until = samples["end"][np.searchsorted(samples["shot"], shots, side="right") - 1]
    shared = np.flatnonzero(shots[1:] == shots[:-1])
    until[shared] = since[shared + 1] = (seconds[shared] + seconds[shared + 1]) / 2
    return np.column_stack([since, until])


def is_title_card(picture: Pixels, samples: Records) -> bool:
    """Whether a picture is lettering or flat shapes on one shade, in a shot where nothing moves.

    Two cards with the same heading look alike by every measure, yet share no footage.
    """
    shades = np.convolve(np.bincount(picture.ravel()), np.ones(_CARD_SHADES))
    if shades.max() < _CARD_BACKGROUND_SHARE * picture.size:
        return False
    steps = np.abs(np.diff(samples["miniature"].astype(np.int16), axis=0)).max(axis=(1, 2))
    if len(steps) and np.median(steps) > _CARD_MOTION:
        return False
    marks = np.abs(picture - (shades.argmax() - _CARD_SHADES // 2)) > _CARD_SHADES
    solid = cv2.erode(marks.view(np.uint8), _STROKE) > 0
    shaded = cv2.morphologyEx(picture, cv2.MORPH_GRADIENT, _STROKE[:3, :3]) > _CARD_SHADES
    return bool((solid & shaded).mean() < _CARD_PICTURE_SHARE)
