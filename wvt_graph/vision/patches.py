"""Dense upright RootSIFT: histograms of gradients on a grid, at every scale of a picture.

A grid needs no detector to fire twice in the same place, which blur and compression prevent.
"""

from typing import NamedTuple

import cv2
import numpy as np

from wvt_graph.vision.decoding import resize
from wvt_graph.vision.reel import Floats, Mask, Pixels

FINEST_PIXELS = 128 * 72
_SCALES = 5  # half an octave apart
_REACH = 3  # grid steps from a patch's centre to its outer cells
_CELLS = np.arange(-_REACH, _REACH + 1, 2)
_LEAST_STRENGTH = 6.0
_MOST_CORNERS_A_SCALE = (64, 56, 40, 24, 12)
_WEIGHTS = (1, 2.4, 2, 2.8, 4)
_ANGLES = np.arange(8) * np.pi / 4
# Takes a gradient's x, y and length to its weight in each direction within 45 degrees of it.
_BINS = np.array([np.cos(_ANGLES), np.sin(_ANGLES), np.full(8, -(0.5**0.5))], np.float32)


class Patches(NamedTuple):
    places: Floats  # x and y, in shares of the picture's sides
    histograms: Floats  # 4 rows by 4 columns by 8 directions, of length 1
    weights: Floats  # more for a coarser scale, which has fewer patches
    corners: Mask  # the few that pin down a place


def find_patches(picture: Pixels, hidden: Mask) -> Patches:
    """Describe the textured parts of a picture that `hidden`, a mask of any size, leaves."""
    found, shape = [], picture.shape
    for scale in range(_SCALES):
        zoom = (FINEST_PIXELS / np.prod(shape) / 2**scale) ** 0.5
        height, width = (
            2 * min(max(2 * _REACH + 1, round(side * zoom / 2)), 256) for side in shape
        )
        picture = resize(picture, width, height)
        found.append(_patches_at(scale, picture, hidden))
    return Patches(*map(np.concatenate, zip(*found, strict=True)))


def mirror_histograms(histograms: Floats) -> Floats:
    """The histograms that the same patches have in the mirrored picture."""
    return histograms.reshape(-1, 4, 4, 8)[:, :, ::-1, 4 - np.arange(8)].reshape(-1, 128)


def _patches_at(scale: int, picture: Pixels, hidden: Mask) -> Patches:
    directions = _direction_maps(picture, hidden)
    height, width = directions.shape[:2]
    usable = np.zeros((height, width), bool)
    inner = np.s_[_REACH:-_REACH, _REACH:-_REACH]
    usable[inner] = cv2.resize(hidden.view(np.uint8), (width, height))[inner] == 0
    corners = _corners(picture, usable, _MOST_CORNERS_A_SCALE[scale])
    if scale < 2:  # neighbours overlap so much that half of the finer patches is plenty
        usable[1::2] = False
    if scale < 1:
        usable[:, 1::2] = False
    at = np.flatnonzero(usable | corners)
    cells = at[:, None] + np.add.outer(_CELLS * width, _CELLS).ravel()
    histograms = directions.reshape(-1, 8).take(cells, axis=0).reshape(-1, 128)
    strengths = np.sqrt(np.einsum("ij,ij->i", histograms, histograms))
    histograms /= np.maximum(strengths, _LEAST_STRENGTH)[:, None]
    textured = strengths > _LEAST_STRENGTH
    at = at[textured]
    places = (np.column_stack([at % width, at // width]) + 0.5) / (width, height)
    weights = np.full(len(at), _WEIGHTS[scale], np.float32)
    return Patches(places, histograms[textured], weights, corners.ravel()[at])


def _direction_maps(picture: Pixels, hidden: Mask) -> Floats:
    """At every second pixel, the root of how much gradient nearby runs in each direction."""
    across, down = (cv2.Sobel(picture, cv2.CV_32F, *order) for order in ((1, 0), (0, 1)))
    covered = cv2.resize(hidden.view(np.uint8), picture.shape[::-1]) > 0
    across[covered] = down[covered] = 0
    gradients = cv2.merge([across, down, cv2.magnitude(across, down)])
    binned = np.maximum(gradients.reshape(-1, 3) @ _BINS, 0).reshape(len(picture), -1, 8)
    rows = (binned[::2] + binned[1::2]) / 2
    pooled = cv2.GaussianBlur(cv2.resize(rows, None, fx=0.5, fy=1), (3, 3), 0.8)
    return np.asarray(np.sqrt(pooled))


def _corners(picture: Pixels, usable: Mask, most: int) -> Mask:
    """The strongest peaks of Shi and Tomasi's measure, on the grid."""
    strength = cv2.cornerMinEigenVal(picture, 3)
    strength = cv2.resize(strength, usable.shape[::-1])
    peaks = np.where(usable & (strength >= cv2.dilate(strength, np.ones((3, 3)))), strength, 0)
    rank = min(most + 1, peaks.size)
    return np.asarray(peaks > np.partition(peaks.ravel(), -rank)[-rank])
