"""What shared footage adds to text when groups of videos become topics."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from wvt_graph.mining.sparse import (
    Flags,
    Floats,
    Ints,
    Matrix,
    best_columns,
    indicator,
    row_sizes,
    rows_of,
    scale_rows,
    sizes_of,
    with_values,
)

_COPY_FIT = 5  # the fit of a video to a group that holds all its copies; 1 is enough to join


@dataclass(frozen=True)
class SharedFootage:
    copies: Matrix  # ND of Eq. 8, videos by videos
    seen: Flags
    gamma: float

    def affinity(self, groups: Ints) -> Matrix:
        """The visual term of Eq. 6 between groups: enough to join two that reuse one footage."""
        return csr_array((1 - self.gamma) * self._shares(groups))

    def doubt(self, groups: Ints, rows: Ints, columns: Ints) -> Floats:
        """What Eq. 6 takes off the similarity of two groups that share no footage.

        That counts against them only as far as each reuses footage within itself.
        """
        shares = self._shares(groups)
        within, between = shares.diagonal(), shares.maximum(shares.T)[rows, columns]
        expected = np.minimum(within[rows], within[columns])
        return np.asarray((1 - self.gamma) * np.maximum(expected - between, 0))

    def choose(self, groups: Ints, by_text: Ints, fits: Matrix) -> Ints:
        """Each video's group: that of its copies, unless its text fits another better."""
        votes = scale_rows(
            self._copies_in(groups), _COPY_FIT / np.maximum(row_sizes(self.copies), 1)
        )
        by_copies, vote = best_columns(votes)
        return np.where(vote > best_columns(fits)[1], by_copies, by_text)

    def _copies_in(self, groups: Ints) -> Matrix:
        """Videos by groups: how many of the video's copies the group holds."""
        return csr_array(self.copies @ indicator(groups).T)

    def _shares(self, groups: Ints) -> Matrix:
        """Groups by groups: the share of the row's seen videos that have a copy in the column."""
        copied = csr_array(indicator(groups) @ with_values(self._copies_in(groups), 1))
        seen = sizes_of(groups[self.seen], copied.shape[0])
        return with_values(copied, copied.data / np.maximum(seen[rows_of(copied)], 1))
