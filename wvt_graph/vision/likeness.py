"""How alike samples look where they overlap, whatever their brightness, contrast and overlays."""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from wvt_graph.vision.descriptors import unit
from wvt_graph.vision.geometry import square_to_box
from wvt_graph.vision.reel import MINIATURE_SIDE, Floats, Integers, Records

SIDE = 28
_NOISE = 2.0  # in grey levels: fainter texture counts for less
_LEAST_TEXTURE = 0.015 * SIDE**2  # an overlap with no more texture than this is half believed
_FLICKER = 0.7  # of texture at even strength: less than this is noise, not motion
_LEAST_OWN_SHARE = 0.65
_LEAST_OTHER_SHARE = 0.1
_MOST_STRETCH = 3.5
_LARGEST_SHIFT = 4
_CORNERS = np.array([[0.0, 1, 1, 0], [0, 0, 1, 1], [1, 1, 1, 1]])
_CELLS = np.vstack([(np.indices((SIDE, SIDE))[::-1].reshape(2, -1) + 0.5) / SIDE, np.ones(SIDE**2)])
_MIDDLE = (np.abs(_CELLS[:2] - 0.5) < 0.23).all(axis=0)
_INNER = np.s_[_LARGEST_SHIFT:-_LARGEST_SHIFT, _LARGEST_SHIFT:-_LARGEST_SHIFT]
_INNER_CELLS = _CELLS.reshape(3, SIDE, SIDE)[:, *_INNER].reshape(3, -1)


def _gaussian(sigma: float) -> Floats:
    weights = np.exp(-0.5 * (np.subtract.outer(np.arange(SIDE), np.arange(SIDE)) / sigma) ** 2)
    return np.asarray(weights / weights.sum(axis=1, keepdims=True), np.float32)


_FINE, _BROAD = _gaussian(0.8), _gaussian(2.5)


def _blur(images: Floats, kernel: Floats) -> Floats:
    return kernel @ (images.reshape(-1, SIDE) @ kernel.T).reshape(images.shape)


def shared_window(box: Floats, other_box: Floats, transform: Floats) -> Floats | None:
    """The part of a box that the other covers, as a transform from the unit square.

    None unless it is much of one picture and a fair part of the other: a crop, not a logo.
    """
    own = square_to_box(box)
    between = np.linalg.inv(square_to_box(other_box)) @ transform @ own
    longer, shorter = np.linalg.svd(transform[:2, :2], compute_uv=False)
    if not longer < _MOST_STRETCH * shorter:
        return None
    corners = (np.linalg.inv(between) @ _CORNERS)[:2].clip(0, 1)
    start, size = corners.min(axis=1), np.ptp(corners, axis=1)
    shares = size.prod() * np.array([1, abs(np.linalg.det(between))])
    if shares.max() < _LEAST_OWN_SHARE or shares.min() < _LEAST_OTHER_SHARE:
        return None
    return own @ square_to_box(np.concatenate([start, size]))


@dataclass(frozen=True)
class Looks:
    """The texture of samples inside one window, each at even strength. One row a sample."""

    texture: Floats
    visible: Floats  # 0 outside the footage and under overlays

    @classmethod
    def through(cls, window: Floats, samples: Records) -> Self:
        grey, visible = _resample(samples, window)
        detail = grey - _blur(grey * visible, _BROAD) / (_blur(visible, _BROAD) + 1e-6)
        detail = _blur(detail * visible, _FINE) * visible
        texture = detail / np.sqrt(_blur(detail**2, _BROAD) + _NOISE**2)
        return cls(texture.reshape(len(samples), -1), visible.reshape(len(samples), -1))

    def take(self, rows: Integers) -> Self:
        return type(self)(self.texture[rows], self.visible[rows])

    def middle(self) -> Self:
        return type(self)(self.texture[:, _MIDDLE], self.visible[:, _MIDDLE])

    def likeness(self, other: Self) -> Floats:
        """The correlation of each sample with each of the other's, over what both show."""
        own = self.texture**2 @ other.visible.T + _LEAST_TEXTURE
        theirs = self.visible @ (other.texture**2).T + _LEAST_TEXTURE
        return np.asarray(self.texture @ other.texture.T / np.sqrt(own * theirs))

    def best_fit(self, other: Self) -> tuple[float, Floats]:
        """Fit this one sample to each of the other's: the best likeness, and the move to it.

        Whole cells are searched; the rest of an affine move is one step of Lucas and Kanade's.
        """
        picture = self.texture.reshape(SIDE, SIDE)
        patch = picture[_INNER]
        shifted = sliding_window_view(np.pad(patch, 2 * _LARGEST_SHIFT), picture.shape)[::-1, ::-1]
        products = other.texture @ shifted.reshape(-1, SIDE**2).T
        down, across = divmod(products.argmax(axis=1), len(shifted))
        places = sliding_window_view(other.texture.reshape(-1, SIDE, SIDE), patch.shape, (1, 2))
        found = places[np.arange(len(places)), down, across].reshape(len(places), -1)

        slopes = [SIDE * slope[_INNER].ravel() for slope in np.gradient(picture)[::-1]]
        basis = np.vstack([patch.ravel(), *(-slope * _INNER_CELLS for slope in slopes)])
        projections = found @ basis.T
        mixes = np.linalg.solve(basis @ basis.T + _LEAST_TEXTURE * np.eye(7), projections.T).T
        fits = (mixes * projections).sum(axis=1) / ((found**2).sum(axis=1) + _LEAST_TEXTURE)
        best = fits.argmax()
        move = np.eye(3)
        move[:2] += mixes[best, 1:].reshape(2, 3) / max(mixes[best, 0], 0.5)
        move[:2, 2] += (np.array([across[best], down[best]]) - _LARGEST_SHIFT) / SIDE
        return float(np.sqrt(max(fits[best], 0))), move

    def shared_motion(self, other: Self) -> tuple[float, float]:
        """Sample for sample: the share of texture that moves in both, and how alike it moves."""
        visible = self.visible.min(axis=0) * other.visible.min(axis=0)
        own, theirs = self.texture * visible, other.texture * visible
        moving, their_moving = own - own.mean(axis=0), theirs - theirs.mean(axis=0)
        share = min(_strong_share(moving, own), _strong_share(their_moving, theirs))
        strong = np.maximum(np.abs(moving), np.abs(their_moving)) > _FLICKER
        return share, float(unit(moving[strong]) @ unit(their_moving[strong]))


def _strong_share(moving: Floats, texture: Floats) -> float:
    return float((moving[np.abs(moving) > _FLICKER] ** 2).sum() / ((texture**2).sum() + 1))


def _resample(samples: Records, window: Floats) -> tuple[Floats, Floats]:
    """Read all miniatures at the window's cells in one call, stacked as one tall picture."""
    cells = (window @ _CELLS).astype(np.float32)
    left, top, width, height = samples["box"].T[:, :, None]
    across, down = (cells[0] - left) / width, (cells[1] - top) / height
    inside = (np.abs(across - 0.5) < 0.5) & (np.abs(down - 0.5) < 0.5)
    columns, rows = (
        (each * MINIATURE_SIDE - 0.5).clip(0, MINIATURE_SIDE - 1) for each in (across, down)
    )
    rows += MINIATURE_SIDE * np.arange(len(samples), dtype=np.float32)[:, None]
    tall = samples["miniature"].reshape(-1, MINIATURE_SIDE)
    grey, clear = (
        cv2.remap(layer, columns, rows, cv2.INTER_LINEAR)
        for layer in (tall, (tall > 0) * np.uint8(255))
    )
    shape, visible = (-1, SIDE, SIDE), inside & (clear > 250)
    return grey.astype(np.float32).reshape(shape), visible.astype(np.float32).reshape(shape)
