"""Events as communities of similar videos within one slot."""

import random

import igraph
import numpy as np
from scipy.sparse import csr_array, triu

from wvt_graph.mining.corpus import Corpus, Events, slot_spans
from wvt_graph.mining.sparse import Ints, Matrix, indicator, strongest, top_products, unit_rows
from wvt_graph.progress import Advance


def find_events(corpus: Corpus, vectors: Matrix, advance: Advance) -> Ints:
    labels, count = np.zeros(len(corpus), np.int64), 0
    keys = strongest(vectors, 16)
    for span in slot_spans(corpus.slots):
        near = top_products(keys[span], csr_array(keys[span].T), 11, 0.2)
        labels[span] = communities(near, 0.1) + count
        count = labels[span].max() + 1
        advance(span.stop - span.start)
    return labels


def communities(near: Matrix, resolution: float) -> Ints:
    edges = triu(near.maximum(near.T), 1).tocoo()
    igraph.set_random_number_generator(random.Random(0))
    graph = igraph.Graph(near.shape[0], np.column_stack(edges.coords).tolist())
    found = graph.community_leiden("CPM", edges.data.tolist(), resolution, n_iterations=1)
    return np.array(found.membership)


def events_of(labels: Ints, corpus: Corpus, vectors: Matrix, count: int | None = None) -> Events:
    members = indicator(labels, count)
    slots = np.zeros(members.shape[0], np.int64)
    slots[labels[labels >= 0]] = corpus.slots[labels >= 0]
    return Events(slots, unit_rows(strongest(csr_array(members @ vectors), 16)), members)
