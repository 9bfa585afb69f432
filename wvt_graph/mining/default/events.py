"""Events as communities of similar videos within one slot."""

import numpy as np
from scipy.sparse import csr_array

from wvt_graph.mining.communities import communities
from wvt_graph.mining.corpus import Corpus, Events, slot_spans
from wvt_graph.mining.sparse import (
    NONE,
    Flags,
    Ints,
    Matrix,
    nearest,
    row_sizes,
    search_keys,
    top_products,
    unit_rows,
)
from wvt_graph.progress import Advance

_NEIGHBOURS = 10
_ALIKE = 0.3  # the least similarity of two neighbours
_DENSITY = 0.35  # the least mean similarity within an event
_TERMS = 8
_SLACK = 0.3  # an event with little to say keeps a short vector, and links to nothing


def cluster_slots(
    corpus: Corpus,
    vectors: Matrix,
    free: Flags,
    copies: Matrix | None,
    detail: float,
    advance: Advance,
) -> Ints:
    """The event of each `free` video, or NONE. A video alone in its slot may be an event.

    Videos that share footage count as fully alike.
    """
    labels, count, keys = np.full(len(corpus), NONE), 0, search_keys(vectors)
    usable = free & (row_sizes(vectors) + (0 if copies is None else row_sizes(copies)) > 0)
    for span in slot_spans(corpus.slots):
        rows = np.flatnonzero(usable[span]) + span.start
        if len(rows):
            near = nearest(keys[rows], keys[rows], _NEIGHBOURS + 1, _ALIKE)
            if copies is not None:
                near = csr_array(near.maximum(copies[rows][:, rows]))
            labels[rows] = communities(near, _DENSITY * detail**0.5) + count
            count = int(labels[rows].max()) + 1
        advance(span.stop - span.start)
    return labels


def events_of(members: Matrix, slots: Ints, vectors: Matrix) -> Events:
    """Events whose terms are the weightiest of their videos'."""
    terms = unit_rows(top_products(members, vectors, _TERMS), _SLACK)
    return Events(slots, terms.sorted_indices(), members)
