"""How much of a subject a topic is, as against a genre, a format or one channel's routine."""

import numpy as np
from scipy.sparse import csr_array

from wvt_graph.mining.corpus import PERIODS, Corpus
from wvt_graph.mining.sparse import (
    Floats,
    Ints,
    Matrix,
    column_sums,
    indicator,
    lengths,
    row_sums,
    sizes_of,
    strongest,
    unit_rows,
    with_values,
)

_KEY_TERMS = 5
_STEADY = 0.25  # the focus left to a subject that never has a peak


def focus(corpus: Corpus, vectors: Matrix, topics: Ints, count: int) -> Floats:
    """From 0 to 1 for each topic, given each video's topic and its own terms."""
    members, sizes = indicator(topics, count), sizes_of(topics, count)
    breadth = 1 - _chance_of_same(members, sizes, corpus.channels)
    corpus_breadth = 1 - _chance_of_same(
        indicator(np.zeros_like(topics)), np.array([len(topics)]), corpus.channels
    )
    breadth = np.minimum((breadth + 0.02) / (corpus_breadth + 0.02), 1)
    lift = _chance_of_same(members, sizes, corpus.periods) * PERIODS
    peaked = 1 - 1 / np.maximum(lift, 1)
    return np.asarray(
        breadth**2 * _ownership(members, vectors) * (_STEADY + (1 - _STEADY) * peaked)
    )


def _chance_of_same(members: Matrix, sizes: Ints, kinds: Ints) -> Floats:
    """The chance that two different videos of a topic are of one kind."""
    counts = csr_array(members @ indicator(kinds).T)
    return np.asarray((lengths(counts) ** 2 - sizes) / np.maximum(sizes * (sizes - 1), 1))


def _ownership(members: Matrix, vectors: Matrix) -> Floats:
    """The share of the videos with a topic's key terms that are in the topic.

    The words of a format turn up in many topics, and the name of a subject in one.
    """
    present = with_values(vectors, 1)
    keys = unit_rows(strongest(csr_array(members @ vectors), _KEY_TERMS))
    inside = csr_array(keys.power(2).multiply(members @ present))
    return np.clip(row_sums(inside, inside.data / column_sums(present)[inside.indices]), 0, 1)
