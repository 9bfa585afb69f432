"""Videos as short vectors of weighted terms, each read in the light of the others."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from wvt_graph.mining.corpus import Corpus
from wvt_graph.mining.default.weighting import Fields, term_weights
from wvt_graph.mining.sparse import (
    Floats,
    Matrix,
    batches,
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

_TERMS = 14  # of a video
_COMPANIONS, _IMPLIED = 16, 12  # of a term: those that can back it up, and those it adds
_SAMPLED_VIDEOS = 48  # of a term
_FAINT_BACKING = 0.015
_EXPANSION = 1.4  # the weight of implied terms beside a video's own


@dataclass(frozen=True)
class Vectors:
    """Videos by terms. A row's length, at most 1, says how much the video has to say."""

    own: Matrix  # the terms of its title and tags
    expanded: Matrix  # with those that go with them elsewhere


def video_vectors(corpus: Corpus, vocabulary: Vocabulary, fields: Fields) -> Vectors:
    weighted = strongest(_capped(fields.blend(term_weights(corpus, vocabulary, fields))), _TERMS)
    # Terms by terms: the largest sums over a sample of the videos that have each term.
    sample = thinned(transposed(with_values(weighted, 1)), _SAMPLED_VIDEOS)
    companions = top_products(sample, weighted, _COMPANIONS).sorted_indices()
    own = in_context(weighted.sorted_indices(), companions)
    return Vectors(own, expand(own, companions))


def in_context(vectors: Matrix, companions: Matrix) -> Matrix:
    """Shift each video's weight to the terms that it uses as other videos do.

    A common word may name a film among that film's other terms, and mean little without them.
    """
    uses = column_sums(vectors)
    sampled = np.minimum(uses, _SAMPLED_VIDEOS)[vectors.indices]
    backing = np.concatenate([_backing(part, companions) for part in batches(vectors)])
    # A video is itself in the company of its terms: take its part out.
    own_part = np.repeat(lengths(vectors) ** 2, row_sizes(vectors)) - vectors.data**2
    backing -= own_part * sampled / uses[vectors.indices]
    backing = np.maximum(backing, 0) / np.maximum(sampled - 1, 1) + _FAINT_BACKING
    usual = column_sums(vectors, backing) / np.maximum(uses, 1)
    shifted = with_values(vectors, vectors.data * (backing / usual[vectors.indices]) ** 0.7)
    return scale_rows(shifted, lengths(vectors) / np.maximum(lengths(shifted), 1e-12))


def _backing(vectors: Matrix, companions: Matrix) -> Floats:
    """For each entry, the dot product of its video with its term's other companions."""
    products = csr_array(companions[vectors.indices].multiply(vectors[rows_of(vectors)]))
    others = products.indices != np.repeat(vectors.indices, row_sizes(products))
    return row_sums(products, products.data * others)


def expand(vectors: Matrix, companions: Matrix) -> Matrix:
    """Add to each video the mean vector of the videos that share each of its terms.

    Two short titles on one subject often have no word in common; their expansions do.
    """
    sampled = np.minimum(column_sums(vectors), _SAMPLED_VIDEOS)
    means = scale_rows(strongest(companions, _IMPLIED), _EXPANSION / (sampled + 1))
    implied = top_products(vectors, means, _TERMS)
    return _capped(strongest(csr_array(vectors + implied), _TERMS))


def _capped(vectors: Matrix) -> Matrix:
    return scale_rows(vectors, 1 / np.maximum(lengths(vectors), 1))
