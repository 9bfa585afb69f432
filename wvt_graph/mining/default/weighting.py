"""How well each term marks a subject, judged from the corpus alone, in any language."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from wvt_graph.mining.corpus import PERIODS, Corpus
from wvt_graph.mining.sparse import (
    Floats,
    Matrix,
    column_sums,
    indicator,
    lengths,
    matrix,
    row_sizes,
    row_sums,
    rows_of,
    scale_columns,
    strongest,
    thinned,
    transposed,
    unit_rows,
    with_values,
)
from wvt_graph.text.vocabulary import Vocabulary

K = dict(
    gtf=0.7,
    tag=0.6,
    d0=3,
    dv=0.3,
    idf=1,
    burst=0.63,
    mass=700,
    massp=0.3,
    pair=0.75,
    col=0.35,
    wl=0.5,
    tit=0.3,
    c0=0.013,
    coh=0.5,
    dup=1.6,
    piv=0.6,
    samp=32,
    ck=16,
)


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
        return cls(with_values(titles, 1), with_values(tags, tags.data ** K["gtf"]))

    def blend(self, weights: Floats) -> Matrix:
        """Weighted vectors. Each field is scaled on its own, so many tags cannot drown a title.

        A video with no telling term keeps a short vector, and so resembles nothing.
        """
        titles, tags = scale_columns(self.titles, weights), scale_columns(self.tags, weights)
        usual = np.maximum(lengths(titles), lengths(tags) * (row_sizes(titles) == 0))
        slack = K["piv"] * float(np.median(usual[usual > 0])) if usual.any() else 1
        return csr_array(unit_rows(titles, slack) + K["tag"] * unit_rows(tags, slack))


def term_weights(corpus: Corpus, vocabulary: Vocabulary, fields: Fields) -> Floats:
    """The product of what frequency, form, timing and company say of each term."""
    present = with_values(csr_array(fields.titles + fields.tags), 1)
    videos = column_sums(present)
    rarity = np.log1p(len(corpus) / videos) * (videos > 1)
    in_titles = (column_sums(fields.titles) + 1) / (videos + 1)
    return np.asarray(
        rarity ** K["idf"]
        * _support(videos, len(corpus))
        * in_titles ** K["tit"]
        * _form(vocabulary, videos)
        * _burstiness(corpus, present, videos)
        * _company(coherence(present, fields.blend(rarity)))
    )


def _support(videos: Floats, corpus_size: int) -> Floats:
    """Near 1 once enough videos use a term for it to be more than chance; more in a large corpus."""
    enough = K["d0"] * (corpus_size / 3000) ** K["dv"]
    return np.asarray((videos - 0.9) / (videos + enough))


def _form(vocabulary: Vocabulary, videos: Floats) -> Floats:
    """Lower for short words, most of which are grammar, and for pairs that are no set phrase."""
    first, second = vocabulary.parts
    is_pair = first != np.arange(vocabulary.size)
    collocation = np.minimum(videos / np.minimum(videos[first], videos[second]), 1)
    length = np.clip(vocabulary.word_bytes(), 1, 8) / 8
    return np.where(is_pair, K["pair"] * collocation ** K["col"], length ** K["wl"])


def _burstiness(corpus: Corpus, present: Matrix, videos: Floats) -> Floats:
    """Above 1 for a term whose trajectory (Eq. 1) has peaks, in place of Eq. 2's yes or no."""
    counts = csr_array(indicator(corpus.periods, PERIODS) @ present)
    volume = np.bincount(corpus.periods, row_sizes(present)) / max(present.nnz, 1)
    uses, share = counts.data.astype(float), volume[rows_of(counts)]
    # How many times more often than by chance two of its videos fall in one period.
    lift = (column_sums(counts, uses * (uses - 1) / share) + 10) / (videos * (videos - 1) + 10)
    # How much the term tells of when a video was posted: large for a story that takes over.
    information = column_sums(counts, uses * np.log(uses / share / videos[counts.indices]))
    dominance = 1 + K["mass"] * np.maximum(information, 0) / len(corpus)
    return np.asarray((1 + np.log(np.maximum(lift, 1))) ** K["burst"] * dominance ** K["massp"])


def coherence(present: Matrix, vectors: Matrix) -> Floats:
    """For each term, the mean cosine of two of its videos, not counting the term itself."""
    units = unit_rows(strongest(vectors, K["ck"]))
    sample = thinned(transposed(present), K["samp"])
    own = csr_array(sample.multiply(transposed(units)))
    sums = np.concatenate(
        [
            lengths(csr_array(sample[at : at + 50_000] @ units))
            for at in range(0, max(sample.shape[0], 1), 50_000)
        ]
    )
    alone = sample @ lengths(units) ** 2 - lengths(own) ** 2
    products = sums**2 - row_sums(own, own.data) ** 2 - alone
    count = row_sizes(sample)
    return np.asarray(np.clip(products / np.maximum(count * (count - 1), 1), 0, 1))


def _company(coherence: Floats) -> Floats:
    """Low where a term's videos are unrelated (a format), and where they are copies (boilerplate)."""
    return np.asarray((coherence + K["c0"]) ** K["coh"] * (1.02 - coherence) ** K["dup"])
