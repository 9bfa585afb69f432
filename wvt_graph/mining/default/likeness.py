"""How alike two groups of videos are, and how well a video fits a group."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array

from wvt_graph.mining.corpus import Corpus
from wvt_graph.mining.default.footage import SharedFootage
from wvt_graph.mining.default.timing import Timing
from wvt_graph.mining.default.words import Words
from wvt_graph.mining.sparse import (
    Floats,
    Ints,
    Matrix,
    column_sums,
    indicator,
    lengths,
    near_pairs,
    paired_dots,
    pairs_of,
    row_shares,
    scale_columns,
    scale_rows,
    sizes_of,
    strongest,
    top_products,
    transposed,
    unit_rows,
    with_values,
)

_TERMS = 40  # of a group
_NEIGHBOURS = 12  # of a group
_GROUPS_A_TERM, _CHOICES = 30, 4  # how widely a video looks for its group
_FAINT = 0.1  # a lower dot product is not worth weighing
_UNOWNED = 0.1  # lets the fragments of a huge subject join, though none owns its terms
_UNANCHORED = 0.05  # lets a video in on its other terms alone, if they fit very well
_SCALE = 2.9  # puts the affinity of text on the scale of that of footage
_FIT = 0.11  # what a video needs to join a group


@dataclass(frozen=True)
class Likeness:
    """Judges one grouping: a number for each video, NONE for a video in no group."""

    corpus: Corpus
    vectors: Matrix
    words: Words
    groups: Ints

    def affinity(self, footage: SharedFootage | None) -> Matrix:
        """Groups by groups, for each one's nearest few: whether they are on one subject."""
        units = unit_rows(self._means).sorted_indices()
        pairs = near_pairs(units, _NEIGHBOURS, _FAINT)
        first, second = pairs_of(pairs)
        cosine = paired_dots(units, units, first, second)
        owned = self._ownership(units, first, second)
        if footage:
            trust = np.maximum(1 - footage.doubt(self.groups, first, second) / cosine, 0)
            cosine, owned = cosine * trust, owned * trust
        # The mean of a few videos is noisy, which lowers its cosine with anything.
        noise = np.minimum(self._sizes[first], self._sizes[second]) ** -0.1
        factors = (owned + _UNOWNED) ** 1.3 * self._timing.together(first, second) * noise
        text = with_values(pairs, _SCALE * cosine**2 * factors)
        return csr_array(text + footage.affinity(self.groups)) if footage else text

    def fits(self) -> Matrix:
        """Videos by groups: how well each fits its best few, in multiples of what is enough."""
        # Measured against its own looseness, a broad topic can compete with a narrow one.
        centres = scale_rows(self._means, np.maximum(lengths(self._means), 1e-9) ** -1.5)
        by_term = strongest(transposed(centres), _GROUPS_A_TERM)
        near = top_products(self.vectors, by_term, _CHOICES, _FAINT)
        videos, groups = pairs_of(near)
        anchored = (self.words.held(self._members, videos, groups) + _UNANCHORED) ** 0.66
        fits = near.data * anchored * self._timing.lift(videos, groups) ** 0.3 / _FIT
        return with_values(near, fits * (fits > 1))

    def bonds(self) -> Floats:
        """What two videos of each group share, in multiples of what would single the group out.

        That is about 1 for the videos that merely have some word, whatever the word.
        """
        shared = self.words.anchors(self._members).sum(axis=1) + self._timeliness
        return np.asarray(shared / np.log1p(len(self.groups) / self._sizes))

    def dominance(self) -> Floats:
        """Each group's share of all uploads while it lives."""
        return np.asarray(np.exp(self._timeliness) * self._sizes / len(self.groups))

    def _ownership(self, units: Matrix, first: Ints, second: Ints) -> Floats:
        """For each pair, the share of all uses of their common terms that the two groups hold.

        Two angles on a story hold its name between them. Two stories of a country do not.
        """
        totals = column_sums(self.vectors, self.vectors.data)
        sums = scale_rows(self._means, self._sizes).sorted_indices()
        owned = with_values(units, units.data * np.minimum(sums.data / totals[sums.indices], 1))
        held = paired_dots(owned, units, first, second) + paired_dots(units, owned, first, second)
        return held / paired_dots(units, units, first, second)

    @cached_property
    def _members(self) -> Matrix:
        """Groups by videos, in shares. A channel's videos count as the root of their number."""
        voices = self.groups * len(self.groups) + self.corpus.channels
        _, voice, repeats = np.unique(voices, return_inverse=True, return_counts=True)
        return row_shares(scale_columns(indicator(self.groups), repeats[voice] ** -0.5))

    @cached_property
    def _means(self) -> Matrix:
        return top_products(self._members, self.vectors, _TERMS)

    @cached_property
    def _sizes(self) -> Ints:
        return sizes_of(self.groups)

    @cached_property
    def _timing(self) -> Timing:
        return Timing.of(self.corpus, self.groups)

    @cached_property
    def _timeliness(self) -> Floats:
        """What the dates of each group's videos say about it, in nats."""
        lifts = self._timing.lift(np.arange(len(self.groups)), self.groups)
        return np.asarray(self._members @ np.log(lifts))
