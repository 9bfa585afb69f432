"""The videos being mined as arrays, and the events found among them."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
import polars as pl

from wvt_graph.mining.popularity import view_weights
from wvt_graph.mining.sparse import Floats, Ints, Matrix, with_values
from wvt_graph.settings import Settings
from wvt_graph.slots import SlotGrid


@dataclass(frozen=True)
class Corpus:
    """Videos in order of time. Every array has one entry for each row of `videos`."""

    videos: pl.DataFrame
    slots: Ints
    slot_days: float
    theta: Floats  # Θ of Eq. 3
    channels: Ints  # numbered from 0; a video of no known channel has a number of its own

    @classmethod
    def of(cls, videos: pl.DataFrame, settings: Settings) -> Self:
        grid = SlotGrid.of(settings)
        row, channel = pl.col("index"), pl.col("channel")
        first_upload = pl.when(channel.is_null()).then(row).otherwise(row.min().over(channel))
        return cls(
            videos,
            slots=videos.select(grid.slot(pl.col("published_at"))).to_series().to_numpy(),
            slot_days=grid.days,
            theta=view_weights(videos, settings.method),
            channels=videos.with_row_index().select(first_upload.cast(int)).to_series().to_numpy(),
        )

    def __len__(self) -> int:
        return len(self.slots)


@dataclass(frozen=True)
class Events:
    """The triples of Eq. 4, one to a row."""

    slots: Ints
    vectors: Matrix  # C: events by terms, each row of length 1
    members: Matrix  # V: events by videos, holding how well each video fits

    def __len__(self) -> int:
        return len(self.slots)

    @cached_property
    def incidence(self) -> Matrix:
        """Events by videos: 1 for a member."""
        return with_values(self.members, np.ones(self.members.nnz))

    def popularity(self, theta: Floats) -> Floats:
        """Λ of Eq. 5: the sum of Θ over each event's videos."""
        return np.asarray(self.incidence @ theta, np.float64)


def slot_spans(slots: Ints) -> list[slice]:
    """The run of rows of each slot that has any, given slots in order."""
    starts = np.unique(slots, return_index=True)[1].tolist()
    return [slice(*ends) for ends in zip(starts, [*starts[1:], len(slots)], strict=False)]
