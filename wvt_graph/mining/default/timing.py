"""Whether two groups of videos live at the same times."""

import numpy as np
from numpy.typing import NDArray

from wvt_graph.mining.corpus import PERIODS, Corpus
from wvt_graph.mining.sparse import Floats, Ints, indicator, sizes_of

_BLUR = 1.2  # periods
_FLAT_VIDEOS = 2  # keep a small group from looking sure of its timing
_APART = 0.2  # the factor for groups that never meet: the same words still join them


def timing(corpus: Corpus, groups: Ints, first: Ints, second: Ints) -> Floats:
    """For pairs of groups: below 1 if they live at different times, above if they peak together."""
    volume = np.bincount(corpus.periods, minlength=PERIODS) / len(corpus)
    profiles = _profiles(corpus, groups, volume)
    together, shares = profiles[first] * profiles[second], volume.astype(np.float32)
    # einsum adds up in one thread and one order, whatever the machine.
    overlap = np.einsum("gp,p->g", np.sqrt(together), shares)
    lift = np.einsum("gp,p->g", together, shares)
    return np.asarray(np.maximum(overlap**2.5 * lift**0.15, _APART))


def _profiles(corpus: Corpus, groups: Ints, volume: Floats) -> NDArray[np.float32]:
    """Groups by periods: how many times its usual share of the uploads a group has in each."""
    counts = indicator(groups) @ indicator(corpus.periods, PERIODS).T
    periods = np.arange(PERIODS)
    kernel = np.exp(-np.abs(periods[:, None] - periods) / _BLUR)
    blurred = counts @ (kernel / (kernel * volume).sum(axis=1, keepdims=True))
    sizes = sizes_of(groups)[:, None]
    return np.asarray((blurred + _FLAT_VIDEOS) / (sizes + _FLAT_VIDEOS), np.float32)
