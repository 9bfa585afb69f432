"""From a keyframe's patches: short descriptors to verify it with, a VLAD vector to find it by."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from wvt_graph.vision.reel import Floats


def unit(vectors: NDArray[Any]) -> Floats:
    """Scale along the last axis to length 1, leaving zero vectors as they are."""
    floats = np.asarray(vectors, np.float32)
    lengths = np.sqrt(np.einsum("...i,...i", floats, floats))[..., None]
    return np.asarray(floats / np.maximum(lengths, 1e-9))


def quantise(vectors: Floats) -> NDArray[np.int8]:
    """Keep each vector's direction in a byte a dimension."""
    largest = np.abs(vectors).max(axis=-1, keepdims=True, initial=1e-9)
    return np.asarray(np.rint(vectors * (127 / largest)), np.int8)


@dataclass(frozen=True)
class Codebook:
    """The fitted constants. One copy ships with wvt, so that all workspaces agree."""

    mean: Floats  # of patch histograms
    axes: Floats  # their principal axes; a mirror keeps or negates each
    mirror: Floats  # 1 or -1 for each axis
    words: Floats  # the second half are the mirror images of the first
    vlad_mean: Floats
    vlad_axes: Floats

    @classmethod
    @cache
    def shipped(cls) -> Self:
        with (files(__package__) / "codebook.npz").open("rb") as file, np.load(file) as arrays:
            return cls(**{name: arrays[name].astype(np.float32) for name in arrays})

    def descriptors(self, histograms: Floats) -> Floats:
        return unit(histograms @ self.axes - self.mean @ self.axes)

    def vlad(self, descriptors: Floats, weights: Floats) -> Floats:
        """Sum the residuals to each word. A picture and its mirror image get the same sums."""
        nearest = np.argmax(descriptors @ self.words.T - (self.words**2).sum(axis=1) / 2, axis=1)
        members = np.zeros((len(self.words), len(descriptors)), np.float32)
        members[nearest, np.arange(len(nearest))] = weights
        straight, mirrored = np.split(members @ unit(descriptors - self.words[nearest]), 2)
        sums = straight + mirrored * self.mirror
        # Damping each word's length keeps a repeated pattern, such as lettering, from ruling.
        damping = np.maximum(np.linalg.norm(sums, axis=1, keepdims=True), 1e-9) ** 0.75
        return unit((sums / damping).ravel())

    def vector(self, descriptors: Floats, weights: Floats) -> Floats:
        return unit((self.vlad(descriptors, weights) - self.vlad_mean) @ self.vlad_axes)
