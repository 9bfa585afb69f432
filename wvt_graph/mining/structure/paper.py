"""Event mining as published: from co-occurring words, and from the trajectories of footage."""

import numpy as np
from scipy.sparse import csr_array, vstack

from wvt_graph.choices import Signals
from wvt_graph.mining.cooccurrence import at_least, jaccard, transitive_closure
from wvt_graph.mining.sparse import (
    NONE,
    Ints,
    Matrix,
    indicator,
    lengths,
    renumber,
    scale_rows,
)
from wvt_graph.mining.structure.periods import bursty_periods, within
from wvt_graph.mining.structure.results import Results

_LEAST_VIDEOS = 3
_QUERY_SHARE = 0.25  # a word in more of the videos would chain all patterns together
_CO_OCCURS = 0.5
_RADIUS = 0.4  # of a cluster of trajectories, in lengths of the median trajectory


def published_events(results: Results, signals: Signals) -> Matrix:
    """Events by videos, before merging. Videos outside the bursty periods are in none."""
    kept = within(results.days, bursty_periods(results.days))
    found = []
    if signals != "visual":
        found.append(text_events(telling_words(scale_rows(results.words, kept), kept.sum())))
    if signals != "text":
        among_all = indicator(np.where(kept, kept.cumsum() - 1, NONE))
        found.append(csr_array(visual_events(results.shows[kept], results.days[kept]) @ among_all))
    events = csr_array(vstack(found))
    return events[np.diff(events.indptr) >= _LEAST_VIDEOS]


def telling_words(words: Matrix, videos: int) -> Matrix:
    """Words by videos, less the words that are rare and those that the query brought."""
    by_word = csr_array(words.T)
    counts = np.diff(by_word.indptr)
    most = max(_QUERY_SHARE * videos, 2 * _LEAST_VIDEOS)
    return by_word[(counts >= _LEAST_VIDEOS) & (counts <= most) & (counts < videos)]


def text_events(words: Matrix) -> Matrix:
    return pattern_events(words, at_least(jaccard(words), _CO_OCCURS))


def pattern_events(words: Matrix, related: Matrix) -> Matrix:
    """A pattern is the transitive closure of related words; its videos have two of them or more.

    A video fits by the share of the pattern's words that it has.
    """
    patterns = transitive_closure(related)
    held = csr_array(patterns @ words)
    return scale_rows(at_least(held, 2), 1 / np.diff(patterns.indptr))


def trajectories(features: Matrix, days: Ints) -> Matrix:
    """Features by days with uploads: y_m(t) = df_m(t) / N(t) × log(N / df_m)."""
    by_day = indicator(renumber(days - days.min()))
    shares = csr_array(features @ scale_rows(by_day, 1 / np.diff(by_day.indptr)).T)
    return scale_rows(shares, np.log(len(days) / np.diff(features.indptr)))


def visual_events(shows: Matrix, days: Ints) -> Matrix:
    """The videos of the NDK clusters whose trajectories lie close, by Euclidean distance.

    A video fits by the share of those clusters that it shows.
    """
    clusters = csr_array(shows.T)
    clusters = clusters[np.diff(clusters.indptr) > 1]
    if not clusters.shape[0]:
        return clusters
    from sklearn.cluster import Birch

    series = trajectories(clusters, days)
    radius = max(_RADIUS * float(np.median(lengths(series))), 1e-6)
    labels = Birch(threshold=radius, n_clusters=None).fit_predict(series.astype(float))
    groups = indicator(renumber(labels))
    return scale_rows(csr_array(groups @ clusters), 1 / np.diff(groups.indptr))
