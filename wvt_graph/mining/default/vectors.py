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
    stacked,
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
    blended = fields.blend(term_weights(corpus, vocabulary, fields))
    weighted = stacked(strongest(_capped(part), _TERMS) for part in blended)
    # Terms by terms: the largest sums over a sample of the videos that have each term.
    sample = thinned(transposed(with_values(weighted, 1)), _SAMPLED_VIDEOS)
    companions = top_products(sample, weighted, _COMPANIONS).sorted_indices()
    own = in_context(weighted.sorted_indices(), companions)
    return Vectors(own, expand(own, companions))


def in_context(vectors: Matrix, companions: Matrix) -> Matrix:
    """Shift each video's weight to the terms that it uses as other videos do.

    A common word may name a film among that film's other terms, and mean little without them.
    """
    uses, parts = column_sums(vectors), list(batches(vectors))
    backings = [_backing(part, companions, uses) for part in parts]
    usual = column_sums(vectors, np.concatenate(backings)) / np.maximum(uses, 1)

    def shift(part: Matrix, backing: Floats) -> Matrix:
        shifted = with_values(part, part.data * (backing / usual[part.indices]) ** 0.7)
        return scale_rows(shifted, lengths(part) / np.maximum(lengths(shifted), 1e-12))

    return stacked(map(shift, parts, backings))


def _backing(vectors: Matrix, companions: Matrix, uses: Floats) -> Floats:
    """For each entry, the mean dot product of its video with its term's other companions."""
    products = csr_array(companions[vectors.indices].multiply(vectors[rows_of(vectors)]))
    others = products.indices != np.repeat(vectors.indices, row_sizes(products))
    backing = row_sums(products, products.data * others)
    # A video is itself in the company of its terms: take its part out.
    own_part = np.repeat(lengths(vectors) ** 2, row_sizes(vectors)) - vectors.data**2
    sampled = np.minimum(uses[vectors.indices], _SAMPLED_VIDEOS)
    backing -= own_part * sampled / uses[vectors.indices]
    return np.asarray(np.maximum(backing, 0) / np.maximum(sampled - 1, 1) + _FAINT_BACKING)


def expand(vectors: Matrix, companions: Matrix) -> Matrix:
    """Add to each video the mean vector of the videos that share each of its terms.

    Two short titles on one subject often have no word in common; their expansions do.
    """
    sampled = np.minimum(column_sums(vectors), _SAMPLED_VIDEOS)
    means = scale_rows(strongest(companions, _IMPLIED), _EXPANSION / (sampled + 1))
    sums = (part + top_products(part, means, _TERMS) for part in batches(vectors))
    return stacked(_capped(strongest(csr_array(part), _TERMS)) for part in sums)


def _capped(vectors: Matrix) -> Matrix:
    return scale_rows(vectors, 1 / np.maximum(lengths(vectors), 1))
