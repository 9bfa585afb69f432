"""The temporal network of Tan et al. (2010), which Cao et al. use to find partial copies."""

import numpy as np

from wvt_graph.vision.reel import Floats, Integers

_LEAST_LIKENESS = 0.4
_NEIGHBOUR_MARGIN = 0.25
_LONGEST_STEP = 4  # in samples: about a second
_SKIP_COST = 0.03


def heaviest_path(likeness: Floats) -> tuple[Integers, Integers]:
    """The rows and columns of the heaviest path; both empty if no samples are alike.

    A node is a pair of samples, one from each video, that are among each other's nearest. An
    edge joins two nodes where both videos advance by a bounded step.
    """
    step = _LONGEST_STEP
    weights = _node_weights(likeness)
    totals = np.full(np.add(likeness.shape, step), -np.inf)  # padded above and to the left
    before = np.lib.stride_tricks.sliding_window_view(totals, (step, step))
    costs = _SKIP_COST * np.add.outer(np.arange(step), np.arange(step))[::-1, ::-1]
    for row in np.flatnonzero((weights > 0).any(axis=1)):
        totals[row + step, step:] = weights[row] + (before[row, :-1] - costs).max(
            axis=(1, 2), initial=0
        )
    path = []
    row, column = np.unravel_index(totals[step:, step:].argmax(), likeness.shape)
    while totals[row + step, column + step] > 0:
        path.append((row, column))
        gains = before[row, column] - costs
        if gains.max() <= 0:
            break
        down, across = divmod(gains.argmax(), step)
        row, column = row - step + down, column - step + across
    rows, columns = np.array(path[::-1], int).reshape(-1, 2).T
    return rows, columns


def _node_weights(likeness: Floats) -> Floats:
    """Nearness is by margin and not by rank, since in a still scene all samples are as near."""
    nearest = np.maximum.outer(likeness.max(axis=1), likeness.max(axis=0))
    weights = likeness * (1 - (nearest - likeness) / _NEIGHBOUR_MARGIN)
    return np.where((likeness > _LEAST_LIKENESS) & (weights > 0), weights, -np.inf)
