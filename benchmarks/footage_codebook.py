"""Fit wvt_graph/vision/codebook.npz.

usage: python -m benchmarks.footage_codebook FOLDER

FOLDER is `skimage/data` in an installed scikit-image. Only the photographs named below are read,
all CC0 or in the public domain; the other pictures are generated. A new codebook changes every
keyframe's vectors, so raise `FORMAT` in wvt_graph/vision/shelf.py with it.
"""

import sys
from collections.abc import Iterator
from dataclasses import asdict, replace
from itertools import islice
from pathlib import Path

import cv2
import numpy as np
from sklearn.cluster import KMeans
from sklearn.utils.extmath import randomized_svd

from wvt_graph import vision
from wvt_graph.demo.scenery import paint_scenery
from wvt_graph.vision.descriptors import Codebook, unit
from wvt_graph.vision.patches import Patches, find_patches, mirror_histograms
from wvt_graph.vision.reel import POINT_DIMENSIONS, VECTOR_DIMENSIONS, Floats, Pixels

PHOTOGRAPHS = (
    "astronaut.png",
    "brick.png",
    "camera.png",
    "chelsea.png",
    "clock_motion.png",
    "coffee.png",
    "grass.png",
    "gravel.png",
    "rocket.jpg",
    "text.png",
)
PICTURES = 6000
WORD_PAIRS = 64


def pictures(folder: Path, random: np.random.Generator) -> Iterator[Pixels]:
    """Windows of every size and tilt, on photographs and generated scenery by turns."""
    photographs = [
        np.asarray(cv2.imread(folder / name, cv2.IMREAD_GRAYSCALE)) for name in PHOTOGRAPHS
    ]
    scenery = [paint_scenery(seed, 640, 480)[..., 1] for seed in range(200)]
    for number in range(PICTURES):
        pool = scenery if number % 2 else photographs
        whole = pool[random.integers(len(pool))]
        centre = random.uniform(0.25, 0.75, 2) * whole.shape[::-1]
        view = cv2.getRotationMatrix2D(
            tuple(centre), random.normal(0, 15), 2 ** random.uniform(-1, 1.5)
        )
        view[:, 2] = view[:, 2] + (160, 90) - centre
        yield np.asarray(cv2.warpAffine(whole, view, (320, 180), borderMode=cv2.BORDER_REFLECT))


def fit_axes(histograms: Floats) -> Codebook:
    """Principal axes of the descriptors and their mirror images, half whitened."""
    both = np.concatenate([histograms, mirror_histograms(histograms)]).astype(np.float64)
    variances, axes = np.linalg.eigh(np.cov(both.T))
    variances, axes = variances[::-1][:POINT_DIMENSIONS], axes[:, ::-1][:, :POINT_DIMENSIONS]
    mirror = np.sign((mirror_histograms(axes.T) * axes.T).sum(axis=1))
    unfitted = np.empty(0)
    return Codebook(both.mean(axis=0), axes / variances**0.25, mirror, unfitted, unfitted, unfitted)


def fit_words(codebook: Codebook, descriptors: Floats) -> Codebook:
    """Words in mirror pairs: cluster with every descriptor turned to face one way."""
    facing = descriptors[:, [np.argmin(codebook.mirror)]] > 0
    turned = np.where(facing, descriptors, descriptors * codebook.mirror)
    words = KMeans(WORD_PAIRS, n_init=1, max_iter=30, random_state=0).fit(turned).cluster_centers_
    return replace(codebook, words=np.concatenate([words, words * codebook.mirror]))


def fit_projection(codebook: Codebook, vlads: Floats) -> Codebook:
    mean = vlads.mean(axis=0)
    _, spreads, axes = randomized_svd(vlads - mean, VECTOR_DIMENSIONS, random_state=0)
    return replace(codebook, vlad_mean=mean, vlad_axes=unit(axes).T * (spreads[-1] / spreads))


def main(folder: Path) -> None:
    def described() -> Iterator[Patches]:
        for picture in pictures(folder, np.random.default_rng(0)):
            yield find_patches(picture, np.zeros((1, 1), bool))

    histograms = np.concatenate(
        [each.histograms[::40].copy() for each in islice(described(), 2000)]
    )
    codebook = fit_axes(histograms)
    codebook = fit_words(codebook, codebook.descriptors(histograms))
    vlads = [
        codebook.vlad(codebook.descriptors(each.histograms), each.weights) for each in described()
    ]
    arrays = asdict(fit_projection(codebook, np.array(vlads, np.float32)))
    target = Path(vision.__file__).with_name("codebook.npz")
    np.savez_compressed(
        target, **{name: array.astype(np.float16) for name, array in arrays.items()}
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
