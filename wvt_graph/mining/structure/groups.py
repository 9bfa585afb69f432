"""What is known of groups of videos: their content, their cohesion and their times."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from wvt_graph.mining.sparse import (
    NONE,
    Flags,
    Floats,
    Ints,
    Matrix,
    indicator,
    lengths,
    rows_of,
    scale_rows,
)
from wvt_graph.mining.structure.neighbours import nearness

_MOMENTS = 12
_STEADY = 0.6  # the joint rate of uploads, against that of the busier group
_SHORTEST_DAYS, _LONGEST_STRETCH_DAYS = 0.1, 14


def middle_videos(members: Matrix) -> Ints:
    """The video by which half of each group were up. Each row's videos must be in order."""
    middles = (members.indptr[:-1] + members.indptr[1:] - 1) // 2
    return np.asarray(members.indices[middles], np.int64)


@dataclass(frozen=True)
class Groups:
    """Groups of at least two videos, numbered in order of their median times."""

    labels: Ints  # of each video
    sizes: Ints
    centres: Matrix  # the mean of the members' vectors
    cohesion: Floats  # the mean similarity of two members
    moments: Floats  # evenly spaced quantiles of the members' times

    @classmethod
    def of(cls, labels: Ints, vectors: Matrix, times: Floats, least: int) -> Self:
        """Dissolves the groups of fewer than `least` videos."""
        members = indicator(labels)
        members = members[np.diff(members.indptr) >= least]
        members = members[np.argsort(middle_videos(members))]
        sizes = np.diff(members.indptr).astype(np.int64)
        labels = np.full(len(labels), NONE)
        labels[members.indices] = rows_of(members)
        sums = csr_array(members @ vectors)
        pairs = lengths(sums) ** 2 - members @ lengths(vectors) ** 2
        places = np.outer(sizes, (np.arange(_MOMENTS) + 0.5) / _MOMENTS).astype(int)
        return cls(
            labels,
            sizes,
            centres=scale_rows(sums, 1 / sizes),
            cohesion=np.maximum(pairs / sizes / (sizes - 1), 1e-6),
            moments=times[members.indices[members.indptr[:-1, None] + places]],
        )

    def __len__(self) -> int:
        return len(self.sizes)

    @property
    def peaks(self) -> Floats:
        return self.moments[:, _MOMENTS // 2]

    def concurrence(self, these: Ints, those: Ints) -> Floats:
        """Mean nearness between two groups over that within them: 1 if they rise and fall alike."""

        def mean_nearness(left: Floats, right: Floats) -> Floats:
            return np.asarray(nearness(left[:, :, None] - right[:, None, :]).mean(axis=(1, 2)))

        own = mean_nearness(self.moments, self.moments)
        between = mean_nearness(self.moments[these], self.moments[those])
        return np.asarray(between / np.sqrt(own[these] * own[those]))

    def continue_steadily(self, these: Ints, those: Ints) -> Flags:
        """Whether two groups are one short stretch of uploads, with no lull and no surge."""
        first, last = self.moments[:, 0], self.moments[:, -1]
        rates = self.sizes / (last - first + _SHORTEST_DAYS)
        days = np.maximum(last[these], last[those]) - np.minimum(first[these], first[those])
        joint = (self.sizes[these] + self.sizes[those]) / (days + _SHORTEST_DAYS)
        steady = joint > _STEADY * np.maximum(rates[these], rates[those])
        measurable = np.minimum(self.sizes[these], self.sizes[those]) >= _MOMENTS
        return np.asarray(measurable & steady & (days < _LONGEST_STRETCH_DAYS))

    def likeness(self, vectors: Matrix, videos: Ints, groups: Ints) -> Floats:
        """The mean similarity of each video to the other members of the group paired with it."""
        chosen = vectors[videos]
        pairs = rows_of(chosen)
        self.centres.sort_indices()  # makes each look-up a binary search
        products = chosen.data * self.centres[groups[pairs], chosen.indices]
        total = np.bincount(pairs, products, len(videos)) * self.sizes[groups]
        member = self.labels[videos] == groups
        others = total - member * lengths(chosen) ** 2
        return np.asarray(np.maximum(others, 0) / (self.sizes[groups] - member))
