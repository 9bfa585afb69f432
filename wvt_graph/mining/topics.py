"""From trajectories to topics."""

import numpy as np
from scipy.sparse import csr_array

from wvt_graph.mining.sparse import (
    NONE,
    Ints,
    Matrix,
    best_columns,
    indicator,
    renumber,
    strongest,
    top_products,
    unit_rows,
)


def gather_topics(trajectories: Ints, vectors: Matrix) -> Ints:
    topics = renumber(np.where(np.bincount(trajectories)[trajectories] >= 3, trajectories, NONE))
    centres = unit_rows(strongest(csr_array(indicator(topics) @ vectors), 30))
    return renumber(best_columns(top_products(vectors, csr_array(centres.T), 1, 0.2))[0])
