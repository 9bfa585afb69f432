"""How much each video counts: the Θ of Eq. 3 and 5."""

from typing import Literal

import numpy as np
import polars as pl
from numpy.typing import NDArray


def view_weights(
    videos: pl.DataFrame, method: Literal["default", "paper"] = "default"
) -> NDArray[np.float64]:
    """Θ in [0, 1] for each row of a frame with `views` and `platform`.

    The paper divides by the highest count, which leaves nearly every video at 0. The default
    is 1/2 for the platform's median video and rises with the root of the views. Under both,
    a video is compared with its own platform, and an unknown count is taken for the median.
    """
    views = pl.col("views").cast(pl.Float64)
    if method == "paper":
        share = views.fill_null(views.median()) / views.max()
        weight = share.over("platform").fill_nan(1).fill_null(1)
    else:
        ratio = ((views + 1) / (views.median() + 1)).over("platform").sqrt().fill_null(1)
        weight = ratio / (1 + ratio)
    return videos.select(weight).to_series().to_numpy()
