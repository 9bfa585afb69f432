"""Finding the stories in a stream of chatter, where one word in common is weak evidence."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import polars as pl
from scipy.sparse import csr_array

from wvt_graph.mining.communities import communities
from wvt_graph.mining.corpus import Corpus
from wvt_graph.mining.default.weighting import Fields
from wvt_graph.mining.sparse import (
    NONE,
    Floats,
    Ints,
    Matrix,
    column_sums,
    indicator,
    nearest,
    rows_of,
    scale_columns,
    search_keys,
    sizes_of,
    strongest,
    top_products,
    transposed,
    unit_rows,
    with_values,
)
from wvt_graph.text.vocabulary import Vocabulary

_CROWD_VIDEOS, _CROWD_SUBJECTS = 20_000, 100
_SENTENCE = 12  # words
_CHATTER = 1 / 3  # the share of a corpus that is untagged sentences
_TAGS = 0.4  # the weight of a word that is only in the tags
_WORDS, _GROUP_WORDS = 20, 30  # of a video, and of a group
_GROUPS_A_WORD, _CHOICES = 30, 4  # how widely a video looks for its group
_NEIGHBOURS, _ALIKE, _DENSITY = 6, 0.15, 0.002
_SLACK = 4  # a video of a word or two keeps a short vector, and has few neighbours
_EVIDENCE = 0.53  # what a video needs, as a share of what would single it out in the corpus


def subjects(sizes: Floats) -> float:
    """How many groups of equal size would be as concentrated as these."""
    return float(sizes.sum() ** 2 / max((sizes**2).sum(), 1))


def is_chatter(corpus: Corpus) -> bool:
    """Whether this is a large stream of untagged sentences, which name subjects in passing.

    Short titles and tags say what a video is about: there, one word is evidence enough.
    """
    if len(corpus) < _CROWD_VIDEOS:
        return False
    untagged = pl.col("tags").list.len().fill_null(0) == 0
    wordy = pl.col("title").str.count_matches(" ", literal=True).fill_null(0) + 1 >= _SENTENCE
    return bool(corpus.videos.select((untagged & wordy).mean()).item() >= _CHATTER)


def crowded(groups: Ints) -> bool:
    """Whether subjects are so many that nearly any video is near some group."""
    return subjects(sizes_of(groups).astype(float)) >= _CROWD_SUBJECTS


@dataclass(frozen=True)
class Sieve:
    """A second opinion on groups, from the words of each video as they stand."""

    words: Matrix  # videos by words: how surprising each is, with no other weight or expansion

    @classmethod
    def of(cls, vocabulary: Vocabulary, fields: Fields) -> Self:
        single = vocabulary.parts[0] == np.arange(vocabulary.size)
        titles, tags = (scale_columns(field, single) for field in (fields.titles, fields.tags))
        present = csr_array(titles.maximum(with_values(tags, _TAGS)))
        surprise = np.log(present.shape[0] / np.maximum(column_sums(present), 1))
        return cls(strongest(scale_columns(present, surprise), _WORDS))

    def split(self, groups: Ints) -> Ints:
        """Part each group into the communities of its videos that are each other's neighbours."""
        rows = np.flatnonzero(groups != NONE)
        keys = search_keys(unit_rows(self.words, _SLACK))
        near = nearest(keys, keys, _NEIGHBOURS, _ALIKE)[rows][:, rows]
        within = groups[rows][rows_of(near)] == groups[rows][near.indices]
        parts = np.full(len(groups), NONE)
        parts[rows] = communities(with_values(near, near.data * within), _DENSITY)
        return parts

    def fits(self, groups: Ints) -> Matrix:
        """Videos by groups: the evidence of a video's words, in multiples of what is enough."""
        centres = unit_rows(top_products(indicator(groups), self.words, _GROUP_WORDS))
        by_word = strongest(transposed(centres), _GROUPS_A_WORD)
        enough = _EVIDENCE * np.log(len(groups))
        return top_products(self.words, with_values(by_word, by_word.data / enough), _CHOICES, 1)
