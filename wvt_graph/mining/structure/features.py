"""Videos as vectors of terms and NDK clusters, weighted by how well each marks one event."""

import numpy as np
from scipy.sparse import csr_array

from wvt_graph.mining.sparse import (
    Floats,
    Ints,
    Matrix,
    lengths,
    row_shares,
    rows_of,
    scale_rows,
    unit_rows,
    with_values,
)
from wvt_graph.mining.structure.results import Results

_TAG_WEIGHT = 0.75  # against 1 for the title
_TAG_VOTE = 0.2  # in describing an event
_LEAST_LIFT = 0.1  # so that the words of the query describe an event that has no others
_BURST_DAYS = 2.0
_LEAST_BURSTINESS = 0.05
_UNRELATED = 50.0  # exp(-50) is as good as 0


def text_vectors(results: Results) -> Matrix:
    """Title and tags each count for at most one, and for less if they say little."""
    weights = _weigh(csr_array(results.titles + results.tags), results)
    usual = max(float(np.median(lengths(weights))), 1e-6)
    fields = (csr_array(weights.multiply(field)) for field in (results.titles, results.tags))
    titles, tags = (scale_rows(field, 1 / np.maximum(lengths(field), usual)) for field in fields)
    return unit_rows(csr_array(titles + _TAG_WEIGHT * tags))


def visual_vectors(results: Results) -> Matrix:
    return unit_rows(_weigh(results.shows, results))


def telling_terms(members: Matrix, results: Results) -> Matrix:
    """Events by terms: p log(p / q) log(1 + 1 / q), for shares p of the event and q of all.

    A channel has one vote in an event, and a term needs two videos.
    """
    uses = csr_array(results.titles.maximum(_TAG_VOTE * results.tags))
    events = rows_of(members)
    _, voters, uploads = np.unique(
        events * len(results) + results.channels[members.indices],
        return_inverse=True,
        return_counts=True,
    )
    votes = with_values(members, 1 / uploads[voters])
    shares = csr_array(row_shares(votes) @ uses)
    shares = csr_array(shares.multiply(members.sign() @ uses.sign() > 1))
    usual = uses.sum(axis=0)[shares.indices] / len(results)
    lift = np.maximum(np.log(shares.data / usual), _LEAST_LIFT)
    return with_values(shares, shares.data * lift * np.log1p(1 / usual))


def _weigh(uses: Matrix, results: Results) -> Matrix:
    """idf × √(burstiness / repeats), where repeats are the uses by the video's own channel.

    The query's words are common, a channel's boilerplate is repeated, and the words of a genre
    are spread over time. What is left marks an event.
    """
    videos, features = rows_of(uses), uses.indices.astype(np.int64)
    _, habits, repeats = np.unique(
        features * len(results) + results.channels[videos], return_inverse=True, return_counts=True
    )
    votes = 1 / repeats[habits]  # each channel has one vote for a feature
    times = results.times[videos]
    by_others = _closeness(features, times, votes) - _closeness(habits, times, votes)
    channels = np.bincount(features, votes)[features]
    burstiness = 2 * np.bincount(features, by_others * votes)[features] / channels / (channels + 1)
    share = np.bincount(features)[features] / len(results)
    idf = np.log1p(1 / share) * (1.02 - share**8)  # near 0 for what nearly all results have
    weights = idf * np.sqrt((_LEAST_BURSTINESS + burstiness) * votes)
    return with_values(uses, weights * (channels > 1.5))


def _closeness(groups: Ints, times: Floats, votes: Floats) -> Floats:
    """For each use, given in order of time: Σ vote × exp(-days / 2) over its group's earlier."""
    order = np.argsort(groups, kind="stable")
    gaps = np.diff(times[order], prepend=0) / _BURST_DAYS
    # On this clock the groups lie far apart, so that one running sum serves them all.
    opens = np.diff(groups[order], prepend=-1) != 0
    clock = np.cumsum(np.where(opens, _UNRELATED, np.minimum(gaps, _UNRELATED)))
    sums = np.logaddexp.accumulate(np.log(votes[order]) + clock)
    closeness = np.zeros(len(order))
    closeness[order[1:]] = np.exp(sums[:-1] - clock[1:])
    return closeness
