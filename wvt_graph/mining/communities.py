"""Communities in a graph of similar videos or groups, by the Leiden algorithm."""

import random

import igraph
import numpy as np
from scipy.sparse import triu

from wvt_graph.mining.sparse import Floats, Ints, Matrix


def communities(near: Matrix, resolution: float, sizes: Floats | None = None) -> Ints:
    """Groups whose pairs are on average more alike than `resolution` (the constant Potts model).

    A row stands for `sizes` things that are all as alike to others as it is.
    """
    edges = triu(near.maximum(near.T), 1).tocoo()
    rows, columns = edges.coords
    sizes = np.ones(near.shape[0]) if sizes is None else sizes
    graph = igraph.Graph(near.shape[0], zip(rows.tolist(), columns.tolist(), strict=True))
    igraph.set_random_number_generator(random.Random(0))
    weights = edges.data * sizes[rows] * sizes[columns]
    found = graph.community_leiden(
        "CPM", weights.tolist(), resolution, n_iterations=1, node_weights=sizes.tolist()
    )
    return np.array(found.membership, np.int64)
