"""The words of each video as they stand: a second opinion beside its weighted, expanded terms."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from wvt_graph.mining.default.weighting import Fields
from wvt_graph.mining.sparse import (
    Floats,
    Ints,
    Matrix,
    batches,
    column_sums,
    matrix,
    paired_dots,
    scale_columns,
    scale_rows,
    stacked,
    strongest,
    top_products,
    with_values,
)
from wvt_graph.text.vocabulary import Vocabulary

_WORDS, _ANCHORS = 20, 12  # of a video, and of a group
_TAGS = 0.4  # the weight of a word that is only in the tags
_PHRASE = 0.375  # what a word loses beside one that always brings it along
_FEW_USES = 5


@dataclass(frozen=True)
class Words:
    surprise: Floats  # of meeting each word in a video, in nats
    evidence: Matrix  # videos by words: that surprise, less where a phrase foretold the word

    @classmethod
    def of(cls, vocabulary: Vocabulary, fields: Fields) -> Self:
        uses = np.maximum(column_sums(csr_array(fields.titles + fields.tags)), 1)
        surprise = np.log(fields.titles.shape[0] / uses)
        single = vocabulary.parts[0] == np.arange(vocabulary.size)
        foretold = _foretold(vocabulary, uses)

        def weigh(titles: Matrix, tags: Matrix) -> Matrix:
            present = csr_array(titles.maximum(with_values(tags, _TAGS)))
            words = scale_columns(present, surprise * single)
            expected = csr_array(with_values(present, 1) @ foretold).minimum(1)
            return strongest(csr_array(words - _PHRASE * words.multiply(expected)), _WORDS)

        parts = map(weigh, batches(fields.titles), batches(fields.tags))
        return cls(surprise, stacked(parts).sorted_indices())

    def anchors(self, members: Matrix) -> Matrix:
        """Groups by words: the surprise of each, times the chance that two members both have it.

        `members` is groups by videos, and each of its rows adds up to 1.
        """
        means = top_products(members, self.evidence, _ANCHORS)
        return with_values(means, means.data**2 / self.surprise[means.indices]).sorted_indices()

    def held(self, members: Matrix, videos: Ints, groups: Ints) -> Floats:
        """For each pair of a video and a group, the share of the group's anchors that it has."""
        anchors = self.anchors(members)
        shares = scale_rows(anchors, 1 / np.maximum(anchors.sum(axis=1), 1e-9))
        return paired_dots(with_values(self.evidence, 1), shares, videos, groups)


def _foretold(vocabulary: Vocabulary, uses: Floats) -> Matrix:
    """Pairs by words: how often the other word of the pair brings this one along."""
    pairs = np.flatnonzero(vocabulary.parts[0] != np.arange(vocabulary.size))
    words = vocabulary.parts[:, pairs]
    chances = (uses[pairs] - 1) / (uses[words[::-1]] + _FEW_USES)
    return matrix(np.tile(pairs, 2), words.ravel(), chances.ravel(), (vocabulary.size,) * 2)
