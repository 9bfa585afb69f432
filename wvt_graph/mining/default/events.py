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
    lengths,
    nearest,
    row_sizes,
    strongest,
    unit_rows,
)
from wvt_graph.progress import Advance

K = dict(k=10, emin=0.3, res=0.35, terms=8, slack=0.3, faint=0)


def cluster_slots(
    corpus: Corpus, vectors: Matrix, free: Flags, copies: Matrix | None, advance: Advance
) -> Ints:
    """The event of each `free` video, or NONE. A video alone in its slot may be an event.

    Videos that share footage count as fully alike.
    """
    labels, count = np.full(len(corpus), NONE), 0
    telling = lengths(vectors) > K["faint"]
    if copies is not None:
        telling |= row_sizes(copies) > 0
    for span in slot_spans(corpus.slots):
        rows = np.flatnonzero(free[span] & telling[span]) + span.start
        if len(rows):
            near = nearest(vectors[rows], vectors[rows], K["k"] + 1, K["emin"])
            if copies is not None:
                near = csr_array(near.maximum(copies[rows][:, rows]))
            labels[rows] = communities(near, K["res"]) + count
            count = int(labels[rows].max()) + 1
        advance(span.stop - span.start)
    return labels


def events_of(members: Matrix, slots: Ints, vectors: Matrix) -> Events:
    """Events whose terms are the weightiest of their videos'."""
    sums = strongest(csr_array(members @ vectors), K["terms"])
    return Events(slots, unit_rows(sums, K["slack"]), members)
