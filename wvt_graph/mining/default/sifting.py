"""Finding the stories in a stream of chatter, where one word in common is weak evidence."""

import numpy as np
import polars as pl

from wvt_graph.mining.communities import communities
from wvt_graph.mining.corpus import Corpus
from wvt_graph.mining.default.words import Words
from wvt_graph.mining.sparse import (
    NONE,
    Ints,
    Matrix,
    column_sums,
    indicator,
    nearest,
    pairs_of,
    search_keys,
    strongest,
    top_products,
    transposed,
    unit_rows,
    with_values,
)

_SENTENCE = 12  # words
_CHATTER = 1 / 3  # the share of a corpus that is untagged sentences
_GROUP_WORDS = 30
_GROUPS_A_WORD, _CHOICES = 30, 4  # how widely a video looks for its story
_NEIGHBOURS, _ALIKE, _DENSITY = 7, 0.15, 0.0007
_SLACK = 4  # a video of a word or two keeps a short vector, and has few neighbours
_EVIDENCE = 0.5  # what a video needs, as a share of what would single it out in the corpus


def is_chatter(corpus: Corpus) -> bool:
    """Whether this is a stream of untagged sentences, which may name a subject in passing.

    Short titles and tags say what a video is about: there, one word is evidence enough.
    """
    untagged = pl.col("tags").list.len().fill_null(0) == 0
    wordy = pl.col("title").str.count_matches(" ", literal=True).fill_null(0) + 1 >= _SENTENCE
    return bool(corpus.videos.select((untagged & wordy).mean()).item() >= _CHATTER)


def stories(words: Words, groups: Ints) -> Ints:
    """Part each group into the communities of its videos that are each other's neighbours."""
    rows = np.flatnonzero(groups != NONE)
    keys = search_keys(unit_rows(words.evidence, _SLACK))
    near = nearest(keys, keys, _NEIGHBOURS, _ALIKE)[rows][:, rows]
    first, second = (groups[rows][ends] for ends in pairs_of(near))
    parts = np.full(len(groups), NONE)
    parts[rows] = communities(with_values(near, near.data * (first == second)), _DENSITY)
    return parts


def story_fits(words: Words, groups: Ints) -> Matrix:
    """Videos by groups: the evidence of a video's words, in multiples of what is enough."""
    sums = top_products(indicator(groups), words.evidence, _GROUP_WORDS)
    # A word that only this group uses is the wording of one report, more than its subject.
    owned = sums.data / column_sums(words.evidence, words.evidence.data)[sums.indices]
    centres = unit_rows(with_values(sums, sums.data * owned**-0.15))
    by_word = strongest(transposed(centres), _GROUPS_A_WORD)
    enough = _EVIDENCE * np.log(len(groups))
    return top_products(words.evidence, with_values(by_word, by_word.data / enough), _CHOICES, 1)
