"""Adding up values by their place."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

_AT_ONCE = 500_000


def totals(places: NDArray[np.integer], size: int, values: ArrayLike = 1) -> NDArray[np.float64]:
    """As `np.bincount`, which would first copy both arrays whole, at eight bytes an entry."""
    sums, amounts = np.zeros(size), np.broadcast_to(values, places.shape)
    for start in range(0, len(places), _AT_ONCE):
        part = slice(start, start + _AT_ONCE)
        np.add.at(sums, places[part], amounts[part].astype(np.float64))
    return sums
