"""When groups of videos live: whether two do at the same times, and whether a video is on time."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from wvt_graph.mining.corpus import PERIODS, Corpus
from wvt_graph.mining.sparse import Floats, Ints, indicator

_BLUR = 1.2  # periods
_FLAT_VIDEOS = 2  # keep a small group from looking sure of its timing
_APART = 0.2  # the factor for groups that never meet: the same words still join them


@dataclass(frozen=True)
class Timing:
    periods: Ints  # of each video
    volume: NDArray[np.float32]  # each period's share of the uploads
    lifts: NDArray[np.float32]  # groups by periods: how many times its usual share a group has
    peaks: Floats  # of each group: the mean lift that its videos get from its other videos

    @classmethod
    def of(cls, corpus: Corpus, groups: Ints, count: int | None = None) -> Self:
        volume = np.bincount(corpus.periods, minlength=PERIODS) / len(corpus)
        counts = indicator(groups, count) @ indicator(corpus.periods, PERIODS).T
        periods = np.arange(PERIODS)
        kernel = np.exp(-np.abs(periods[:, None] - periods) / _BLUR)
        kernel /= (kernel * volume).sum(axis=1, keepdims=True)
        blurred, sizes = counts @ kernel + _FLAT_VIDEOS, counts.sum(axis=1)
        lifts = (blurred / (sizes[:, None] + _FLAT_VIDEOS)).astype(np.float32)
        from_others = counts.multiply(blurred - kernel.diagonal()).sum(axis=1)
        fluke = 2 * np.median(kernel.diagonal())  # any two videos may come at once
        peaks = (from_others - fluke) / np.maximum(sizes * (sizes - 1 + _FLAT_VIDEOS), 1)
        return cls(corpus.periods, volume.astype(np.float32), lifts, peaks)

    def together(self, first: Ints, second: Ints) -> Floats:
        """For pairs of groups: below 1 if they live apart, above if they peak together."""
        both = self.lifts[first] * self.lifts[second]
        # einsum adds up in one thread and one order, whatever the machine.
        overlap = np.einsum("gp,p->g", np.sqrt(both), self.volume)
        lift = np.einsum("gp,p->g", both, self.volume)
        return np.asarray(np.maximum(overlap**2.5 * lift**0.15, _APART))

    def lift(self, videos: Ints, groups: Ints) -> Floats:
        """For pairs of a video and a group: above 1 if the video came while the group was hot."""
        return np.asarray(self.lifts[groups, self.periods[videos]], np.float64)
