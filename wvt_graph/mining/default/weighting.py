"""How well each term marks a subject, judged from the corpus alone, in any language."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from wvt_graph.mining.corpus import PERIODS, Corpus
from wvt_graph.mining.sparse import (
    Floats,
    Matrix,
    batches,
    column_sums,
    indicator,
    lengths,
    matrix,
    row_sizes,
    row_sums,
    rows_of,
    scale_columns,
    scale_rows,
    stacked,
    strongest,
    thinned,
    transposed,
    unit_rows,
    with_values,
)
from wvt_graph.text.vocabulary import Vocabulary

# The exponents in this file say how far each kind of evidence is trusted. They were fitted on
# four kinds of corpus at once, and the scores change little around them (docs/methods.md).
_TAGS = 0.55  # the weight of a video's tags beside its title
_SLACK = 0.6  # a field this much shorter than the usual one is no longer scaled up
_LONG_WORD = 8  # bytes
_SAMPLED_VIDEOS, _COMPARED_TERMS = 32, 16  # for a term's coherence
_FEW_PAIRS = 10  # as many pairs of videos are assumed to be spread by chance


@dataclass(frozen=True)
class Fields:
    """Videos by terms: which terms each title holds, and each list of tags."""

    titles: Matrix
    tags: Matrix

    @classmethod
    def of(cls, vocabulary: Vocabulary, videos: int) -> Self:
        uses, shape = vocabulary.uses(), (videos, vocabulary.size)
        parts = (uses.filter(in_title=field) for field in (True, False))
        titles, tags = (matrix(part["video"], part["term"], 1, shape) for part in parts)
        return cls(with_values(titles, 1), with_values(tags, tags.data**0.7))

    def blend(self, weights: Floats) -> Iterator[Matrix]:
        """Weighted vectors, in batches. Each field is scaled alone, so tags cannot drown a title.

        A video with no telling term keeps a short vector, and so resembles nothing.
        """
        factors = weights.astype(np.float32)

        def weighted() -> Iterator[tuple[Matrix, Matrix]]:
            for titles, tags in zip(batches(self.titles), batches(self.tags), strict=True):
                yield scale_columns(titles, factors), scale_columns(tags, factors)

        usual = np.concatenate(
            [
                np.where(row_sizes(titles), lengths(titles), lengths(tags))
                for titles, tags in weighted()
            ]
        )
        slack = _SLACK * float(np.median(usual[usual > 0])) if usual.any() else 1
        for titles, tags in weighted():
            yield csr_array(unit_rows(titles, slack) + _TAGS * unit_rows(tags, slack))


def term_weights(corpus: Corpus, vocabulary: Vocabulary, fields: Fields) -> Floats:
    """The product of what frequency, form, timing and company say of each term."""
    present = csr_array(fields.titles + fields.tags)
    videos = column_sums(present)
    supported = support(videos, len(corpus))
    rarity = np.log1p(len(corpus) / videos) * (supported > 0)
    present = with_values(present, (supported > 0)[present.indices])
    # Words that no other video has are in no vector, yet they make two videos differ.
    units = stacked(unit_rows(strongest(part, _COMPARED_TERMS)) for part in fields.blend(rarity))
    units = scale_rows(units, np.sqrt(vocabulary.shared_part(len(corpus))))
    in_titles = (column_sums(fields.titles) + 1) / (videos + 1)
    return np.asarray(
        rarity**0.9
        * supported
        * in_titles**0.4
        * form(vocabulary, videos)
        * burstiness(corpus, present, videos)
        * company(coherence(present, units))
    )


def support(videos: Floats, corpus_size: int) -> Floats:
    """From 0 to 1 as enough videos use a term to rule out chance: more in a larger corpus."""
    enough, least = min(corpus_size / 1800, 5), max(2, corpus_size**0.5 / 100)
    return np.where(videos >= least, (videos - 0.9) / (videos + enough), 0)


def form(vocabulary: Vocabulary, videos: Floats) -> Floats:
    """Lower for short words, most of which are grammar, and for pairs that are no set phrase."""
    first, second = vocabulary.parts
    collocation = np.minimum(videos / np.minimum(videos[first], videos[second]), 1)
    length = np.clip(vocabulary.word_bytes, 1, _LONG_WORD) / _LONG_WORD
    return np.where(first == np.arange(vocabulary.size), length**0.5, 0.8 * collocation**0.35)


def burstiness(corpus: Corpus, present: Matrix, videos: Floats) -> Floats:
    """Above 1 for a term whose trajectory (Eq. 1) has peaks, in place of Eq. 2's yes or no."""
    counts = csr_array(indicator(corpus.periods, PERIODS) @ present)
    volume = np.bincount(corpus.periods, row_sizes(present)) / max(present.nnz, 1)
    uses, share = counts.data.astype(float), volume[rows_of(counts)]
    # How many times more often than by chance two of the term's videos fall in one period.
    together = column_sums(counts, uses * (uses - 1) / share)
    lift = (together + _FEW_PAIRS) / (videos * (videos - 1) + _FEW_PAIRS)
    # How much the term tells of when videos were posted: much, for a story that takes over.
    information = column_sums(counts, uses * np.log(uses / share / videos[counts.indices]))
    dominance = 1 + 1500 * np.maximum(information, 0) / (len(corpus) + 10_000)
    return np.asarray((1 + np.log(np.maximum(lift, 1))) ** 0.45 * dominance**0.32)


def coherence(present: Matrix, units: Matrix) -> Floats:
    """For each term, the mean cosine of two of its videos, not counting the term itself."""
    sample = thinned(transposed(present), _SAMPLED_VIDEOS)
    itself = csr_array(sample.multiply(transposed(units)))
    # The squared length of a sum holds every pair's product, and each vector's with itself.
    sums = np.concatenate([lengths(csr_array(part @ units)) for part in batches(sample)])
    alone = sample @ lengths(units) ** 2 - lengths(itself) ** 2
    products, count = sums**2 - row_sums(itself, itself.data) ** 2 - alone, row_sizes(sample)
    return np.asarray(np.clip(products / np.maximum(count * (count - 1), 1), 0, 1))


def company(coherence: Floats) -> Floats:
    """Low where a term's videos are unrelated (a format) or all alike (a channel's boilerplate)."""
    return np.asarray((coherence + 0.02) ** 0.65 * (1.02 - coherence) ** 1.8)
