"""The videos being mined as arrays, and the events found among them."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
import polars as pl

from wvt_graph.mining.popularity import view_weights
from wvt_graph.mining.sparse import (
    Floats,
    Ints,
    Matrix,
    best_columns,
    lookup,
    row_sizes,
    stacked,
    transposed,
    with_values,
)
from wvt_graph.settings import Settings
from wvt_graph.slots import SlotGrid

# Bursts are measured on a clock that ticks with the uploads, so that neither a busy week, the
# length of a slot nor a video dated 1970 changes them.
PERIODS = 48


@dataclass(frozen=True)
class Corpus:
    """Videos in order of time. Every array has one entry for each row of `videos`."""

    videos: pl.DataFrame
    slots: Ints
    periods: Ints  # which of PERIODS equal shares of the corpus, by time, holds the video
    theta: Floats  # Θ of Eq. 3
    channels: Ints  # the row of the channel's first video; its own row if it names none

    @classmethod
    def of(cls, videos: pl.DataFrame, settings: Settings) -> Self:
        grid = SlotGrid.of(settings)
        row, channel, time = pl.col("index"), pl.col("channel"), pl.col("published_at")
        first_upload = pl.when(channel.is_null()).then(row).otherwise(row.min().over(channel))
        return cls(
            videos,
            slots=_column(videos, grid.slot(time)),
            periods=_column(videos, (time.rank("min").cast(int) - 1) * PERIODS // pl.len()),
            theta=view_weights(videos, settings.method),
            channels=_column(videos.with_row_index(), first_upload),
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
        return with_values(self.members, 1)

    @cached_property
    def sizes(self) -> Ints:
        return row_sizes(self.members)

    @cached_property
    def primary(self) -> Ints:
        """The event that each video fits best, or NONE."""
        return best_columns(transposed(self.members))[0]

    def __add__(self, other: "Events") -> "Events":
        return Events(
            np.concatenate([self.slots, other.slots]),
            stacked([self.vectors, other.vectors]),
            stacked([self.members, other.members]),
        )

    def __getitem__(self, rows: Ints | slice) -> "Events":
        return Events(self.slots[rows], self.vectors[rows], self.members[rows])

    def popularity(self, theta: Floats) -> Floats:
        """Λ of Eq. 5: the sum of Θ over each event's videos."""
        return np.asarray(self.incidence @ theta, np.float64)


@dataclass(frozen=True)
class EventGraph:
    """The topic evolution graph G, and the topic of each of its events."""

    events: Events
    links: pl.DataFrame  # source, target, weight, text, visual, densified
    topics: Ints  # NONE for an event in none
    stored: int = 0  # the first so many events are those of an earlier run

    @property
    def video_topics(self) -> Ints:
        return lookup(self.topics, self.events.primary)


def slot_spans(slots: Ints) -> list[slice]:
    """The run of rows of each slot that has any, given slots in order."""
    starts = np.unique(slots, return_index=True)[1].tolist()
    return [slice(*ends) for ends in zip(starts, [*starts[1:], len(slots)], strict=False)]


def _column(videos: pl.DataFrame, numbers: pl.Expr) -> Ints:
    return videos.select(numbers.cast(pl.Int64)).to_series().to_numpy()
