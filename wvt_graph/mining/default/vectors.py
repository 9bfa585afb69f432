"""Videos as short vectors of weighted terms, each read in the light of the others."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from wvt_graph.mining.corpus import Corpus
from wvt_graph.mining.default.weighting import Fields, term_weights
from wvt_graph.mining.sparse import (
    Matrix,
    column_sums,
    lengths,
    row_sizes,
    row_sums,
    rows_of,
    scale_rows,
    strongest,
    thinned,
    top_products,
    transposed,
    with_values,
)
from wvt_graph.text.vocabulary import Vocabulary

K = dict(keep=14, comp=24, samp=64, cx0=0.015, ctx=0.5, ex=1, exk=12, re=1)


@dataclass(frozen=True)
class Vectors:
    """Videos by terms. A row's length, at most 1, says how much the video has to say."""

    own: Matrix  # the terms of its title and tags
    expanded: Matrix  # with those that go with them elsewhere


def video_vectors(corpus: Corpus, vocabulary: Vocabulary) -> Vectors:
    fields = Fields.of(vocabulary, len(corpus))
    weighted = strongest(_capped(fields.blend(term_weights(corpus, vocabulary, fields))), K["keep"])
    own = in_context(weighted)
    return Vectors(own, expand(own))


def in_context(vectors: Matrix) -> Matrix:
    """Shift each video's weight to the terms that it uses as other videos do.

    "Lost" names a series among that series' other terms, and means little without them.
    """
    companions, uses = _companions(vectors, K["comp"]), column_sums(vectors)
    support = np.concatenate(
        [
            _support(vectors[at : at + 20_000], companions)
            for at in range(0, vectors.shape[0], 20_000)
        ]
    )
    # A video is among the company of its own terms: take its part out.
    own_part = np.repeat(lengths(vectors) ** 2, row_sizes(vectors)) - vectors.data**2
    count = np.minimum(uses, K["samp"])[vectors.indices]
    support = np.maximum(support - own_part * count / uses[vectors.indices], 0) / np.maximum(
        count - 1, 1
    )
    usual = column_sums(vectors, support) / np.maximum(uses, 1)
    ratio = (support + K["cx0"]) / (usual[vectors.indices] + K["cx0"])
    shifted = with_values(vectors, vectors.data * ratio ** K["ctx"])
    return scale_rows(shifted, lengths(vectors) / np.maximum(lengths(shifted), 1e-12))


def _support(vectors: Matrix, companions: Matrix) -> np.ndarray:
    """For each entry, the dot product of its video with its term's companions, less the term."""
    products = csr_array(
        companions[vectors.indices].multiply(vectors.sorted_indices()[rows_of(vectors)])
    )
    itself = products.indices == np.repeat(vectors.indices, row_sizes(products))
    return row_sums(products, products.data * ~itself)


def expand(vectors: Matrix) -> Matrix:
    """Add to each video the mean vector of the videos that share each of its terms.

    Two short titles on one subject often have no word in common; their expansions do.
    """
    count = np.minimum(column_sums(vectors), K["samp"])
    means = scale_rows(_companions(vectors, K["exk"]), K["ex"] / (count + 1))
    implied = top_products(vectors, means, 2 * K["keep"])
    return _capped(strongest(csr_array(vectors + implied), K["keep"]))


def _companions(vectors: Matrix, count: int) -> Matrix:
    """Terms by terms: the largest sums over (a sample of) the videos that have each term."""
    sample = thinned(transposed(with_values(vectors, 1)), K["samp"])
    return top_products(sample, vectors, count).sorted_indices()


def _capped(vectors: Matrix) -> Matrix:
    return scale_rows(vectors, 1 / np.maximum(lengths(vectors), 1))
