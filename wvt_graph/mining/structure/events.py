"""The default method: events as bursts of similar videos."""

import numpy as np
from scipy.sparse import csr_array

from wvt_graph.mining.communities import communities
from wvt_graph.mining.sparse import (
    NONE,
    Flags,
    Floats,
    Ints,
    Matrix,
    best_columns,
    indicator,
    lengths,
    matrix,
    rows_of,
    strongest,
    with_values,
)
from wvt_graph.mining.structure.groups import Groups
from wvt_graph.mining.structure.neighbours import nearness, neighbours
from wvt_graph.mining.structure.results import Results

_LEAST_VIDEOS = 3
_MANY_RESULTS = (1_000, 2_000)
_NEIGHBOURS = 40
_CLOSEST = 5
_LEAST_SCALE = 0.005
_RESOLUTION = 0.17
_PARTNERS = 10
_SAME_EVENT = 0.09
_SAME_CONTENT = 0.8
_LEAST_FIT = 0.06  # of the mean fit of the event's members
_PASSES = 2
_LEAST_BREADTH = 1.5
_LEAST_NOVELTY = 0.15


def find_events(results: Results, vectors: Matrix) -> Matrix:
    """Events by videos, holding how well each video fits its one event."""
    times = results.times

    def grouped(labels: Ints, least: int = _LEAST_VIDEOS) -> Groups:
        return Groups.of(labels, vectors, times, least)

    near = neighbours(vectors, times, _NEIGHBOURS)
    groups = grouped(communities(_scale_locally(near), _RESOLUTION))
    while (labels := _merge(groups)) is not None:
        groups = grouped(labels)
    fits = np.zeros(len(results))
    for _ in range(_PASSES):
        if len(groups):
            labels, fits = _reassign(groups, near, vectors, times)
            groups = grouped(labels, _least_size(len(results)))
    members = indicator(groups.labels)
    return with_values(members, fits[members.indices])[_newsworthy(groups, vectors, results)]


def _least_size(results: int) -> int:
    """The more results there are, the more small groups arise by chance."""
    return _LEAST_VIDEOS + sum(results >= many for many in _MANY_RESULTS)


def _scale_locally(near: Matrix) -> Matrix:
    """Each tie relative to its two videos' closest, so one resolution suits tight and loose."""
    scale = strongest(near, _CLOSEST).sum(axis=1) / _CLOSEST + _LEAST_SCALE
    return with_values(near, near.data / np.sqrt(scale[rows_of(near)] * scale[near.indices]))


def _merge(groups: Groups) -> Ints | None:
    """The labels once groups have joined a larger part of their event; None if none does.

    An event falls into parts by language, or just by being large. Parts that rise and fall
    together need to share little of their content, and those that follow each other nearly all.
    """
    if not len(groups):
        return None
    near = neighbours(groups.centres, groups.peaks, _PARTNERS)
    near = csr_array(near.maximum(near.T))
    these, those = rows_of(near), near.indices.astype(np.int64)
    between = near.data / nearness(groups.peaks[these] - groups.peaks[those])
    shared = np.minimum(between / np.minimum(groups.cohesion[these], groups.cohesion[those]), 1)
    sameness = shared * groups.concurrence(these, those) ** 4
    rank = groups.sizes * len(groups) + np.arange(len(groups))
    continues = (shared > _SAME_CONTENT) & groups.continue_steadily(these, those)
    joins = ((sameness > _SAME_EVENT) | continues) & (rank[those] > rank[these])
    if not joins.any():
        return None
    hosts, _ = best_columns(with_values(near, sameness * joins))
    # A group whose host moves waits a round, so that no chain of parts is joined unchecked.
    moves = (hosts != NONE) & (hosts[hosts] == NONE)
    return np.append(np.where(moves, hosts, np.arange(len(groups))), NONE)[groups.labels]


def _reassign(groups: Groups, near: Matrix, vectors: Matrix, times: Floats) -> tuple[Ints, Floats]:
    """Each video's best group among those of its neighbours, or none, and how well it fits."""
    offers = strongest(csr_array(near @ indicator(groups.labels).T), _CLOSEST)
    videos, offered = rows_of(offers), offers.indices.astype(np.int64)
    timeliness = (nearness(times[videos, None] - groups.moments[offered]) ** 2).mean(axis=1)
    likeness = groups.likeness(vectors, videos, offered)
    fits = timeliness * likeness**2 * np.sqrt(groups.sizes[offered])
    usual = np.bincount(offered, fits * (groups.labels[videos] == offered), len(groups))
    labels, best = best_columns(matrix(videos, offered, fits, offers.shape))
    return np.where(best > _LEAST_FIT * (usual / groups.sizes)[labels], labels, NONE), best


def _newsworthy(groups: Groups, vectors: Matrix, results: Results) -> Flags:
    """Many channels took part, or a few did and the rest of the results are unlike the group.

    That leaves out a week of the series that a few channels post all year.
    """
    members = indicator(groups.labels, len(groups))
    uploads = csr_array(members @ indicator(results.channels).T)
    channels = (groups.sizes / lengths(uploads)) ** 2  # fewer, if one of them posted the most
    inside = groups.cohesion * (groups.sizes - 1)
    outside = groups.centres @ vectors.sum(axis=0) - groups.sizes * lengths(groups.centres) ** 2
    novelty = inside / (inside + np.maximum(outside, 0))
    broad = channels**2 > _LEAST_BREADTH * groups.sizes
    return np.asarray(broad | ((channels - 1) * novelty > _LEAST_NOVELTY))
