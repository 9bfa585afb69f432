"""From trajectories to topics: join those on one subject, then let each video choose."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array, triu

from wvt_graph.mining.communities import communities
from wvt_graph.mining.corpus import Corpus
from wvt_graph.mining.default.footage import SharedFootage
from wvt_graph.mining.default.sifting import Sieve, crowded, subjects
from wvt_graph.mining.default.timing import timing
from wvt_graph.mining.sparse import (
    NONE,
    Flags,
    Floats,
    Ints,
    Matrix,
    best_columns,
    indicator,
    lengths,
    lookup,
    majority,
    nearest,
    paired_products,
    renumber,
    rows_of,
    scale_columns,
    scale_rows,
    search_keys,
    sizes_of,
    strongest,
    top_products,
    transposed,
    unit_rows,
    with_values,
)

_ROUNDS, _SIFTINGS = 2, 3
_LEAST_SEED, _LEAST_TOPIC = 2, 3  # videos
_TERMS = 40  # of a group
_NEIGHBOURS = 12  # of a group
_AFFINITY = 0.06  # what two groups need to join, before `_bar` raises it
_FIT = 0.28  # what a video needs to join a group
_GROUPS_A_TERM, _CHOICES = 30, 4  # how widely a video looks for its group
_GROUP_LOYALTY, _VIDEO_LOYALTY = 1.5, 1.05  # to the topics of an earlier run


@dataclass(frozen=True)
class TopicFinder:
    """Works on groups: one number for each video, NONE for a video in no group."""

    corpus: Corpus
    vectors: Matrix
    sieve: Sieve | None  # for a stream of chatter
    detail: float
    footage: SharedFootage | None
    earlier: Ints  # the topic in which an earlier run put each video, if any

    def gather(self, trajectories: Ints) -> tuple[Ints, Flags]:
        """Each video's topic, and whether only its footage put it there."""
        groups = _at_least(_LEAST_SEED, trajectories)
        for _ in range(_ROUNDS):
            joined = _at_least(_LEAST_TOPIC, self.join(self.join(groups)))
            chosen, by_footage = self.assign(joined)
            groups = _at_least(_LEAST_TOPIC, chosen)
        if self.sieve and crowded(groups):
            groups, by_footage = self.sift(self.sieve, groups)
        return groups, by_footage & (groups != NONE)

    def sift(self, sieve: Sieve, groups: Ints) -> tuple[Ints, Flags]:
        """Part groups into their stories, and leave out the videos that only mention one."""
        groups = _at_least(_LEAST_TOPIC, sieve.split(groups))
        for _ in range(_SIFTINGS):
            chosen, by_footage = self._choose(groups, sieve.fits(groups) * _FIT)
            groups = _at_least(_LEAST_TOPIC, chosen)
        return groups, by_footage

    def join(self, groups: Ints) -> Ints:
        """Merge groups that say the same things at the same times."""
        if groups.max() == NONE:
            return groups
        sizes, affinity = sizes_of(groups).astype(float), self.affinity(groups)
        origins, bar = majority(groups, self.earlier), self._bar(sizes)
        loyalty = _loyalty(origins[rows_of(affinity)], origins[affinity.indices], _GROUP_LOYALTY)
        scores = affinity.data * loyalty
        strong = with_values(affinity, scores * (scores > bar))
        return renumber(lookup(communities(strong, bar, sizes), groups))

    def _bar(self, sizes: Floats) -> float:
        """Groups look alike by chance more often when videos are few, or subjects many."""
        chance = min(2000 / len(self.corpus), 2) + min(subjects(sizes) / 200, 3)
        return float(_AFFINITY * self.detail * (1 + chance))

    def affinity(self, groups: Ints) -> Matrix:
        """Groups by groups, for each one's nearest few: the squared cosine, times their timing."""
        units = unit_rows(self.means(groups)).sorted_indices()
        keys = search_keys(units)
        near = nearest(keys, keys, _NEIGHBOURS, 0.1)
        pairs = csr_array(triu(near + near.T, 1))
        first, second = rows_of(pairs), pairs.indices.astype(np.int64)
        cosine = paired_products(units, units, first, second).sum(axis=1)
        if self.footage:
            cosine = np.maximum(cosine - self.footage.doubt(groups, first, second), 0)
        text = with_values(pairs, cosine**2 * timing(self.corpus, groups, first, second))
        return csr_array(text + self.footage.affinity(groups)) if self.footage else text

    def assign(self, groups: Ints) -> tuple[Ints, Flags]:
        """Move each video to the group it fits best, or to none. Flag those that footage moved."""
        means = self.means(groups)
        # Measured against its own looseness, a broad topic can compete with a narrow one.
        centres = scale_rows(means, np.maximum(lengths(means), 1e-9) ** -1.5)
        by_term = strongest(transposed(centres), _GROUPS_A_TERM)
        return self._choose(groups, top_products(self.vectors, by_term, _CHOICES, _FIT))

    def _choose(self, groups: Ints, fits: Matrix) -> tuple[Ints, Flags]:
        origins = majority(groups, self.earlier)[fits.indices]
        loyalty = _loyalty(self.earlier[rows_of(fits)], origins, _VIDEO_LOYALTY)
        prior = sizes_of(groups)[fits.indices] ** 0.1
        by_text = best_columns(with_values(fits, fits.data * loyalty * prior))[0]
        chosen = self.footage.choose(groups, by_text, fits) if self.footage else by_text
        return renumber(chosen), chosen != by_text

    def means(self, groups: Ints) -> Matrix:
        """Each group's mean vector. A channel's videos in it count as the root of their number."""
        voices = groups * len(groups) + self.corpus.channels
        _, voice, repeats = np.unique(voices, return_inverse=True, return_counts=True)
        members = scale_columns(indicator(groups), repeats[voice] ** -0.5)
        return top_products(scale_rows(members, 1 / members.sum(axis=1)), self.vectors, _TERMS)


def _at_least(size: int, groups: Ints) -> Ints:
    return renumber(np.where(lookup(sizes_of(groups), groups) >= size, groups, NONE))


def _loyalty(first: Ints, second: Ints, factor: float) -> Floats:
    """A factor for keeping together what was one topic, and apart what were two."""
    known = (first != NONE) & (second != NONE)
    return np.where(known, np.where(first == second, factor, 1 / factor), 1)
