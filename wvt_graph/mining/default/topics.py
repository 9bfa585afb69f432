"""From trajectories to topics: join those on one subject, then let each video choose."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from wvt_graph.mining.communities import communities
from wvt_graph.mining.corpus import PERIODS, Corpus
from wvt_graph.mining.default.footage import SharedFootage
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
    nearest,
    paired_products,
    renumber,
    rows_of,
    scale_columns,
    scale_rows,
    sizes_of,
    strongest,
    top_products,
    transposed,
    unit_rows,
    with_values,
)

K = dict(
    ck=40,
    voice=0.5,
    loops=3,
    rounds=2,
    m=3,
    m0=2,
    join=0.13,
    q=2,
    nrm=0.75,
    tj=0.15,
    tb=2,
    bw=1.2,
    tp=2,
    floor=0,
    assign=0.25,
    beta=0.3,
    prior=0.06,
    nn=12,
    sticky=2,
    post=100,
)


@dataclass(frozen=True)
class TopicFinder:
    """Works on groups: one number for each video, NONE for a video in no group."""

    corpus: Corpus
    vectors: Matrix
    detail: float
    footage: SharedFootage | None
    settled: Flags  # videos that an earlier run put in a topic: they move only with all of it
    merge_settled: bool = True

    def gather(self, trajectories: Ints) -> tuple[Ints, Flags]:
        """Each video's topic, and whether only its footage put it there."""
        groups = self._at_least(K["m0"], trajectories)
        for _ in range(K["loops"]):
            for _ in range(K["rounds"]):
                groups = self.join(groups)
            groups, by_footage = self.assign(self._at_least(K["m"], groups))
            groups = self._at_least(K["m"], groups)
        return groups, by_footage & (groups != NONE)

    def join(self, groups: Ints) -> Ints:
        """Merge groups that say the same things at the same times."""
        if groups.max() == NONE:
            return groups
        least, affinity = K["join"] * self.detail, self.affinity(groups)
        rows, columns = rows_of(affinity), affinity.indices
        old = sizes_of(groups[self.settled], affinity.shape[0]) > 0
        bar = np.where(old[rows] & old[columns], K["sticky"] * least, least)
        strong = with_values(affinity, affinity.data * (affinity.data > bar))
        joined = communities(strong, least, sizes_of(groups).astype(float))
        return renumber(lookup(self._keep_apart(joined, old, strong), groups))

    def _keep_apart(self, joined: Ints, old: Flags, strong: Matrix) -> Ints:
        """Undo the merging of two settled topics, unless it is allowed and they are tied directly."""
        rows = np.flatnonzero(old)
        if not len(rows):
            return joined
        order = rows[np.argsort(joined[rows], kind="stable")]
        leaders = order[np.searchsorted(joined[order], joined[rows])]
        tied = np.asarray(strong.maximum(strong.T)[rows, leaders]) > 0
        apart = rows[(rows != leaders) & ~(tied & self.merge_settled)]
        joined[apart] = joined.max() + 1 + np.arange(len(apart))
        return joined

    def affinity(self, groups: Ints) -> Matrix:
        """Groups by groups, for each one's nearest few."""
        means = self.means(groups)
        units, tightness = unit_rows(means), lengths(means)
        near = nearest(units, units, K["nn"], 0.1)
        near = with_values(near, rows_of(near) < near.indices) + transposed(
            with_values(near, rows_of(near) > near.indices)
        )
        rows, columns = rows_of(near), near.indices
        units.sort_indices()
        cosine = paired_products(units, units, rows, columns).sum(axis=1)
        if self.footage:
            cosine = cosine * self.footage.doubt(groups, rows, columns)
        score = cosine ** K["q"] * (tightness[rows] * tightness[columns]) ** (1 - K["nrm"])
        profiles = time_profiles(self.corpus, groups)
        text = with_values(near, score * _timing(profiles[rows] * profiles[columns], self.corpus))
        return csr_array(text + self.footage.affinity(groups)) if self.footage else text

    def assign(self, groups: Ints) -> tuple[Ints, Flags]:
        """Move each video to the group it fits best, or to none."""
        means = self.means(groups)
        # Measured against its own looseness, a broad topic can compete with a narrow one.
        centres = scale_rows(means, np.maximum(lengths(means), 1e-9) ** -(1 + K["beta"]))
        fits = top_products(self.vectors, strongest(transposed(centres), K["post"]), 4, K["assign"])
        chosen = by_text = best_columns(scale_columns(fits, sizes_of(groups) ** K["prior"]))[0]
        if self.footage:
            chosen = self.footage.choose(groups, by_text, fits)
        return renumber(np.where(self.settled, groups, chosen)), (chosen != by_text) & ~self.settled

    def means(self, groups: Ints) -> Matrix:
        """Each group's mean vector. A channel's videos in it count as the root of their number."""
        _, voice, repeats = np.unique(
            groups * len(groups) + self.corpus.channels, return_inverse=True, return_counts=True
        )
        members = scale_columns(indicator(groups), repeats[voice] ** -K["voice"])
        return top_products(scale_rows(members, 1 / members.sum(axis=1)), self.vectors, K["ck"])

    def _at_least(self, size: int, groups: Ints) -> Ints:
        sizes = sizes_of(groups)
        kept = (sizes >= size) | (sizes_of(groups[self.settled], len(sizes)) > 0)
        return renumber(np.where(np.append(kept, False)[groups], groups, NONE))


def time_profiles(corpus: Corpus, groups: Ints) -> NDArray[np.float32]:
    """Groups by periods: how many times its usual share of the uploads a group has in each."""
    counts = (indicator(groups) @ indicator(corpus.periods, PERIODS).T).toarray()
    volume, periods = _volume(corpus), np.arange(PERIODS)
    kernel = np.exp(-np.abs(periods[:, None] - periods) / K["bw"])
    # A few videos' worth of flat profile keeps a small group from looking sure of its timing.
    smooth = np.einsum("gp,pq->gq", counts, kernel / (kernel @ volume)[:, None]) + K["tp"]
    return np.asarray(smooth / (counts.sum(axis=1, keepdims=True) + K["tp"]), np.float32)


def _volume(corpus: Corpus) -> Floats:
    return np.bincount(corpus.periods, minlength=PERIODS) / len(corpus)


def _timing(together: NDArray[np.float32], corpus: Corpus) -> Floats:
    """Below 1 for groups that live at different times, above it for two that peak together."""
    volume = _volume(corpus).astype(np.float32)
    overlap, lift = (
        np.einsum("gp,p->g", np.sqrt(together), volume),
        np.einsum("gp,p->g", together, volume),
    )
    return np.maximum(overlap ** K["tb"] * lift ** K["tj"], K["floor"])
