"""Events as clusters of bursty tags: Eq. 3 and 4."""

import numpy as np
from scipy.sparse import block_diag, csr_array
from sklearn.cluster import KMeans
from threadpoolctl import threadpool_limits

from wvt_graph.mining.corpus import Corpus, Events, slot_spans
from wvt_graph.mining.paper.bursts import bursty_tags, tag_trajectories
from wvt_graph.mining.sparse import (
    NONE,
    Flags,
    Floats,
    Ints,
    Matrix,
    indicator,
    lengths,
    row_sizes,
    scale_columns,
    scale_rows,
    stacked,
    transposed,
    unit_rows,
    with_values,
)
from wvt_graph.progress import Advance

SHARED_TAGS = 3
_MOST_CLUSTERS = 64
_TRIED_COUNTS = 8


def tag_events(corpus: Corpus, tagged: Matrix, free: Flags, advance: Advance) -> Events:
    """Steps 1 to 3 of Algorithm 1, among the `free` videos. `tagged` is videos by tags."""
    trajectories = tag_trajectories(tagged, corpus.slots)
    peaks = bursty_tags(trajectories, corpus.slots[0], corpus.slots[-1])
    usable = scale_rows(tagged, free)
    slots, clusters, members = [], [], []
    for span in slot_spans(corpus.slots):
        slot = corpus.slots[span.start]
        tags = np.intersect1d(peaks.filter(slot=slot)["tag"], usable[span].indices).astype(int)
        labels = np.full(tagged.shape[1], NONE)
        labels[tags] = cluster_tags(inverted_video_index(usable[span], corpus.theta[span], tags))
        groups = indicator(labels)
        assigned = assign_videos(groups, usable[span])
        filled = np.flatnonzero(row_sizes(assigned))
        slots.append(np.full(len(filled), slot))
        clusters.append(groups[filled])
        members.append(assigned[filled])
        advance(span.stop - span.start)
    vectors = unit_rows(stacked(clusters))
    return Events(np.concatenate(slots), vectors, csr_array(block_diag(members)))


def inverted_video_index(tagged: Matrix, theta: Floats, tags: Ints) -> Matrix:
    """Eq. 3: each of `tags` as a vector of the Θ of the videos that carry it."""
    return transposed(scale_rows(tagged, theta)[:, tags])


def cluster_tags(index: Matrix) -> Ints:
    """K-means by cosine, with the K whose clusters are least dense (Cao et al. 2009).

    On sparse vectors many K tie at a density of 0, and the largest of them wins.
    """
    points = unit_rows(index)
    distinct = len({row.tobytes() for row in np.split(points.indices, points.indptr[1:-1])})
    most = min(distinct, _MOST_CLUSTERS)
    if most < 2:
        return np.zeros(points.shape[0], np.int64)
    counts = np.unique(np.geomspace(2, most, _TRIED_COUNTS).round().astype(int))[::-1]
    with threadpool_limits(1):  # sums over several threads differ in their last digits
        fits = [KMeans(count, n_init=1, random_state=0).fit_predict(points) for count in counts]
    best = min(fits, key=lambda labels: round(density(indicator(labels) @ points), 6))
    return np.asarray(best, np.int64)


def density(centroids: Matrix) -> float:
    """The mean cosine between two different centroids."""
    units = unit_rows(centroids)
    count = units.shape[0]
    every_pair = float((units.sum(axis=0, dtype=np.float64) ** 2).sum())
    return (every_pair - float((lengths(units) ** 2).sum())) / max(count * (count - 1), 1)


def assign_videos(clusters: Matrix, tagged: Matrix) -> Matrix:
    """Clusters by videos: the share of a video's tags in the cluster, given three or more."""
    shared = csr_array(clusters @ tagged.T)
    enough = with_values(shared, shared.data * (shared.data >= SHARED_TAGS))
    return scale_columns(enough, 1 / np.maximum(row_sizes(tagged), 1))
