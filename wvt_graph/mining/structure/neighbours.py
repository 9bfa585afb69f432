"""Nearness in content and in time together."""

import numpy as np
from scipy.sparse import csr_array, vstack

from wvt_graph.mining.sparse import Floats, Matrix, matrix, rows_of, strongest, with_values

_BLOCK = 500
_REACH = 1_000  # rows to each side; bounds the cost however many results there are
_HALF_NEAR_DAYS = 0.5


def nearness(days: Floats) -> Floats:
    """Attention fades by a power law: hours tell events apart, yet weeks do not rule a tie out."""
    return np.asarray(1 / (1 + np.abs(days) / _HALF_NEAR_DAYS))


def neighbours(vectors: Matrix, times: Floats, count: int) -> Matrix:
    """For rows in order of time, each one's `count` best others by dot product × nearness."""
    blocks = []
    for start in range(0, len(times), _BLOCK):
        first = max(start - _REACH, 0)
        others = csr_array(vectors[first : start + _BLOCK + _REACH].T)
        alike = csr_array(vectors[start : start + _BLOCK] @ others)
        rows, columns = rows_of(alike) + start, alike.indices + first
        weights = alike.data * nearness(times[rows] - times[columns]) * (rows != columns)
        near = strongest(with_values(alike, weights), count)
        shape = near.shape[0], len(times)
        blocks.append(matrix(rows_of(near), near.indices + first, near.data, shape))
    return csr_array(vstack(blocks))
