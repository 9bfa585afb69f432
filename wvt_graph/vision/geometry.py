"""Where one keyframe lies in another: matched points, checked by RANSAC."""

from collections.abc import Iterator

import cv2
import numpy as np

from wvt_graph.vision.descriptors import Codebook, unit
from wvt_graph.vision.reel import Floats, Integers, Records

_RATIO = 0.85
_LEAST_INLIERS = 5
_INLIERS_FOR_STRETCH = 12
_TOLERANCE = 0.03  # of the size of the footage
_RANSAC_ROUNDS = 200
_MIRROR = np.diag([-1.0, 1, 1])
_MIRROR_SQUARE = np.array([[-1.0, 0, 1], [0, 1, 0], [0, 0, 1]])


def square_to_box(box: Floats) -> Floats:
    """The transform that lays the unit square on a box."""
    left, top, width, height = box
    return np.array([[width, 0, left], [0, height, top], [0, 0, 1]], np.float64)


def box_transforms(box: Floats, other_box: Floats) -> Iterator[Floats]:
    """Lay one box on the other, straight and mirrored: right for any edit that crops nothing."""
    for turn in (np.eye(3), _MIRROR_SQUARE):
        yield square_to_box(other_box) @ turn @ np.linalg.inv(square_to_box(box))


def point_transform(points: Records, others: Records, other_box: Floats) -> Floats | None:
    """The transform, mirrored or not, that carries most points onto points that look the same."""
    if min(len(points), len(others)) < _LEAST_INLIERS:
        return None
    descriptors, other_descriptors = unit(points["descriptor"]), unit(others["descriptor"])
    tolerance = _TOLERANCE * float(np.sqrt(other_box[2] * other_box[3]))
    best, most = None, _LEAST_INLIERS - 1
    for turn, signs in ((np.eye(3), 1), (_MIRROR, Codebook.shipped().mirror)):
        here, there = _distinct_matches(descriptors * signs @ other_descriptors.T)
        if len(here) > most:
            places = (points["place"][here] * turn.diagonal()[:2]).astype(np.float32)
            fitted, inliers = _fit(places, others["place"][there].astype(np.float32), tolerance)
            if inliers > most:
                best, most = np.vstack([fitted, (0, 0, 1)]) @ turn, inliers
    return best


def _distinct_matches(cosines: Floats) -> tuple[Integers, Integers]:
    """Points that are each other's nearest, and much nearer than the next (Lowe's ratio test)."""
    rows, nearest = np.arange(len(cosines)), cosines.argmax(axis=1)
    first = cosines[rows, nearest]
    mutual = first >= cosines.max(axis=0)[nearest]
    cosines[rows, nearest] = -1
    kept = mutual & (1 - first < _RATIO**2 * (1 - cosines.max(axis=1)))
    return rows[kept], nearest[kept]


def _fit(places: Floats, targets: Floats, tolerance: float) -> tuple[Floats, int]:
    """A similarity, which two points fix; or, given points to spare, any affine transform."""
    fitted, inliers = cv2.estimateAffinePartial2D(
        places, targets, None, cv2.RANSAC, tolerance, _RANSAC_ROUNDS, 0.99, 2
    )
    if fitted is not None and inliers.sum() >= _INLIERS_FOR_STRETCH:
        stretched, more = cv2.estimateAffine2D(
            places, targets, None, cv2.RANSAC, tolerance, _RANSAC_ROUNDS, 0.99, 2
        )
        if stretched is not None and more.sum() > inliers.sum():
            fitted, inliers = stretched, more
    usable = fitted is not None and np.isfinite(fitted).all()
    return np.asarray(fitted), int(inliers.sum()) if usable else 0
