"""How much of a subject a topic is, as against a genre, a format or one channel's routine."""

import numpy as np
import polars as pl
from scipy.sparse import csr_array

from wvt_graph.mining.corpus import Corpus
from wvt_graph.mining.default.timing import Timing
from wvt_graph.mining.default.words import Words
from wvt_graph.mining.sparse import (
    Floats,
    Ints,
    Matrix,
    column_sums,
    indicator,
    lengths,
    row_sizes,
    row_sums,
    scale_rows,
    sizes_of,
    strongest,
    unit_rows,
    with_values,
)
from wvt_graph.text.stopwords import only_grammar

_KEY_TERMS, _NAME_WORDS = 5, 3
_SUBSTANCE = 2  # nats
_STEADY = 0.15  # the focus left to a subject that never has a peak
_ONE_VOICE = 0.02  # and about the root of that left to a single channel
_FAINT = 0.2
_TIGHT = 0.7  # the length of the mean vector of videos that are plainly on one subject


def focus(corpus: Corpus, vectors: Matrix, words: Words, topics: Ints, count: int) -> Floats:
    """From 0 to 1 for each topic, given each video's topic and its own terms.

    A subject has many channels, videos that resemble each other, words of its own and a peak.
    """
    members, sizes = indicator(topics, count), sizes_of(topics, count)
    sums = csr_array(members @ unit_rows(vectors))
    tightness = np.minimum(lengths(sums) / np.maximum(sizes, 1) / _TIGHT, 1)
    substance = _substance(words, scale_rows(members, 1 / np.maximum(sizes, 1)))
    peak = 1 - np.maximum(Timing.of(corpus, topics, count).peaks, 1) ** -1.5
    # A format has its good days too, so without substance only a high peak counts.
    life = _STEADY * substance + (1 - _STEADY) * peak ** (2 - substance)
    ownership = _ownership(members, vectors, sums)
    signs = _breadth(corpus, members) ** 2 * tightness**2 * ownership * life
    # A format can have a hundred times a subject's videos, so faint signs must count for less.
    return np.asarray(signs**2 * (1 + _FAINT) / (signs + _FAINT))


def nameability(topics: pl.DataFrame) -> Floats:
    """Low for a loose topic whose `name` is only grammar. A tight one may be called just that."""
    vague = only_grammar(pl.col("name")) & (pl.col("confidence") < _TIGHT)
    return topics.select(pl.when(vague).then(0.1).otherwise(1.0)).to_series().to_numpy()


def _substance(words: Words, members: Matrix) -> Floats:
    """Up to 1 as a topic's videos share more than its name. Those of a format do not."""
    anchors = words.anchors(members)
    rest = anchors.sum(axis=1) - strongest(anchors, _NAME_WORDS).sum(axis=1)
    return np.asarray(np.clip(rest / _SUBSTANCE, 0.1, 1))


def _breadth(corpus: Corpus, members: Matrix) -> Floats:
    """How often two of a topic's videos come from different channels, against any two videos."""
    everything = indicator(np.zeros(len(corpus), np.int64))
    own, usual = (1 - _chance_of_same(group, corpus.channels) for group in (members, everything))
    return np.asarray(np.minimum((own + _ONE_VOICE) / (usual + _ONE_VOICE), 1))


def _chance_of_same(members: Matrix, kinds: Ints) -> Floats:
    """The chance that two videos of a topic are of one kind."""
    counts, sizes = csr_array(members @ indicator(kinds).T), row_sizes(members)
    same = np.maximum(lengths(counts) ** 2 - sizes, 0)
    return np.asarray(same / np.maximum(sizes * (sizes - 1), 1))


def _ownership(members: Matrix, vectors: Matrix, sums: Matrix) -> Floats:
    """The share of the videos with a topic's key terms that are in the topic.

    The words of a format turn up in many topics, and the name of a subject in one.
    """
    present = with_values(vectors, 1)
    keys = unit_rows(strongest(sums, _KEY_TERMS))
    inside = csr_array(keys.power(2).multiply(members @ present))
    return np.clip(row_sums(inside, inside.data / column_sums(present)[inside.indices]), 0, 1)
