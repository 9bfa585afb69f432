"""Finding the stories in a stream of chatter, where one word in common is weak evidence."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
import polars as pl
from scipy.sparse import csr_array

from wvt_graph.mining.communities import communities
from wvt_graph.mining.corpus import Corpus
from wvt_graph.mining.default.timing import Timing
from wvt_graph.mining.default.words import Words
from wvt_graph.mining.sparse import (
    NONE,
    Floats,
    Ints,
    Matrix,
    column_sums,
    indicator,
    lengths,
    near_pairs,
    paired_dots,
    pairs_of,
    row_shares,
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

_SENTENCE = 12  # words
_CHATTER = 1 / 3  # the share of a corpus that is untagged sentences
_VIDEO_WORDS, _STORY_WORDS = 10, 24
_HEADLINE = 4  # posts whose rarest words are the same so many repeat one another
_WORDINESS, _BRIEF = 0.2, 5  # how fast a word's worth falls in a post beyond so many nats
_ROWS_A_WORD, _CHOICES = 40, 5  # how widely a video looks for its neighbours and its story
_NEIGHBOURS, _ALIKE, _DENSITY = 9, 0.03, 0.003
_SLACK = 12  # nats: a video of a few words keeps a short vector, and has few neighbours
_GIVEN = 0.6  # what a word loses within a group whose videos all have it
_FAINT = 0.7  # less evidence is not enough even at the height of a story
_TO_ENTER, _TO_JOIN = 0.52, 0.65  # as shares of what would single out one video of the corpus


def is_chatter(corpus: Corpus) -> bool:
    """Whether this is a stream of untagged sentences, which may name a subject in passing.

    Short titles and tags say what a video is about: there, one word is evidence enough.
    """
    untagged = pl.col("tags").list.len().fill_null(0) == 0
    wordy = pl.col("title").str.count_matches(" ", literal=True).fill_null(0) + 1 >= _SENTENCE
    return bool(corpus.videos.select((untagged & wordy).mean()).item() >= _CHATTER)


@dataclass(frozen=True)
class Posts:
    """The videos as sifting reads them."""

    words: Words  # worth less in a long post, which has more chances to share some
    voices: Floats  # all the repeats of a headline have one between them

    @classmethod
    def of(cls, words: Words) -> Self:
        wordiness = lengths(words.evidence) + _BRIEF
        evidence = scale_rows(words.evidence, (wordiness / wordiness.mean()) ** -_WORDINESS)
        headlines = with_values(strongest(words.evidence, _HEADLINE), 1).sorted_indices()
        marks = headlines @ np.random.default_rng(0).random(headlines.shape[1])
        _, headline, repeats = np.unique(marks, return_inverse=True, return_counts=True)
        return cls(replace(words, evidence=evidence), 1 / repeats[headline])


def part(words: Words, groups: Ints) -> Ints:
    """Part each group into the communities of its videos that are each other's neighbours."""
    rows = np.flatnonzero(groups != NONE)
    units = unit_rows(words.evidence[rows], _SLACK)
    owners = groups[rows][rows_of(units)]
    # With a column for each word of each group, a video meets only those of its own group.
    keys = owners * units.shape[1] + units.indices
    _, columns, uses = np.unique(keys, return_inverse=True, return_counts=True)
    local = csr_array((units.data, columns.astype(np.int32), units.indptr), (len(rows), len(uses)))
    telling = (uses[columns] > 1) * (1 - _GIVEN * uses[columns] / sizes_of(groups)[owners])
    local = strongest(with_values(local, local.data * telling), _VIDEO_WORDS)
    near = top_products(local, strongest(transposed(local), _ROWS_A_WORD), _NEIGHBOURS, _ALIKE)
    parts = np.full(len(groups), NONE)
    parts[rows] = communities(near, _DENSITY)
    return parts


@dataclass(frozen=True)
class Stories:
    """Judges one grouping by plain words, in multiples of the evidence that is enough."""

    corpus: Corpus
    posts: Posts
    groups: Ints

    def affinity(self) -> Matrix:
        """Groups by groups, for each one's nearest few: whether they tell one story."""
        means = self._means.sorted_indices()
        units = unit_rows(means)
        pairs = near_pairs(units, _NEIGHBOURS, 0.15)
        first, second = pairs_of(pairs)
        shared = means[first].minimum(means[second]).sum(axis=1)
        cosine = paired_dots(units, units, first, second)
        evidence = shared * cosine**0.27 * self._timing.together(first, second) ** 0.36
        return with_values(pairs, (evidence / (_TO_JOIN * np.log(len(self.corpus)))) ** 2)

    def fits(self) -> Matrix:
        """Videos by groups: how well each fits the few for which it has evidence enough."""
        means, words, sizes = self._means, self.posts.words, sizes_of(self.groups)
        # A word that only this group uses is the wording of one report, more than its subject.
        totals = column_sums(words.evidence, words.evidence.data)
        owned = means.data * sizes[rows_of(means)] / totals[means.indices]
        weights = means.data * words.surprise[means.indices] ** 0.45 * owned**-0.26
        by_word = strongest(transposed(unit_rows(with_values(means, weights))), _ROWS_A_WORD)
        enough = _TO_ENTER * np.log(len(self.corpus))
        near = top_products(words.evidence, by_word, _CHOICES, _FAINT * enough)
        videos, groups = pairs_of(near)
        fits = near.data * self._timing.lift(videos, groups) ** 0.11 / enough
        # A whole story wins a video from one of its reports, whose wording fits better.
        return with_values(near, fits * (fits > 1) * sizes[groups] ** 0.15)

    @cached_property
    def _means(self) -> Matrix:
        members = row_shares(scale_columns(indicator(self.groups), self.posts.voices))
        return top_products(members, self.posts.words.evidence, _STORY_WORDS)

    @cached_property
    def _timing(self) -> Timing:
        return Timing.of(self.corpus, self.groups)
