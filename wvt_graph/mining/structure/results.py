"""The results of one search, as arrays."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import polars as pl

from wvt_graph.mining.sparse import Floats, Ints, Matrix, matrix
from wvt_graph.settings import SlotLength
from wvt_graph.slots import SlotGrid
from wvt_graph.text.vocabulary import Vocabulary

SHOWS = pl.Schema({"id": pl.String, "cluster": pl.String, "picture": pl.String})
PARTICLE = r"^[\p{Cased}\p{Arabic}]{1,2}\W?$"  # "de", "in", "vs": a word that names nothing
_SECONDS_A_DAY = 86_400


@dataclass(frozen=True)
class Results:
    """Videos in order of time. Every array and matrix has one row for each."""

    videos: pl.DataFrame
    times: Floats  # in days since the first
    days: Ints  # calendar days since 1970
    channels: Ints
    vocabulary: Vocabulary
    titles: Matrix  # 1 where the title has the term
    tags: Matrix
    words: Matrix  # 1 where either has it, for the terms that are words, and no mere particles
    clusters: pl.DataFrame  # the `cluster` and `picture` of each column of `shows`
    shows: Matrix  # 1 where the video shows the NDK cluster

    @classmethod
    def of(cls, videos: pl.DataFrame, shows: pl.DataFrame, timezone: str) -> Self:
        videos = videos.sort("published_at", "id")
        seconds = videos["published_at"].dt.epoch("s").to_numpy()
        day = SlotGrid(SlotLength(24), timezone).slot(pl.col("published_at"))
        vocabulary = Vocabulary.of(videos)
        uses, shape = vocabulary.uses(), (len(videos), vocabulary.size)
        words = vocabulary.pieces.drop_nulls("stem").cast({"word": pl.String})
        words = words.filter(~pl.col("word").str.contains(PARTICLE))
        clusters = shows.select("cluster", "picture").unique().sort("cluster")
        shown = shows.join(videos.select("id").with_row_index("video"), on="id")
        shown = shown.join(clusters.with_row_index("column"), on="cluster")
        return cls(
            videos,
            times=(seconds - seconds[0]) / _SECONDS_A_DAY,
            days=videos.select(day).to_series().to_numpy(),
            channels=_channels(videos),
            vocabulary=vocabulary,
            titles=_incidence(uses.filter(in_title=True), "term", shape),
            tags=_incidence(uses.filter(in_title=False), "term", shape),
            words=_incidence(words, "stem", shape),
            clusters=clusters,
            shows=_incidence(shown, "column", (len(videos), len(clusters))),
        )

    def __len__(self) -> int:
        return len(self.videos)


def _incidence(uses: pl.DataFrame, column: str, shape: tuple[int, int]) -> Matrix:
    return matrix(uses["video"], uses[column], 1, shape).sign()


def _channels(videos: pl.DataFrame) -> Ints:
    """A number for each channel, and one of its own for each video of no known channel.

    A channel that made most of the results is their subject, not a source of boilerplate, so its
    videos count as unrelated too.
    """
    row, channel = pl.col("index"), pl.col("channel")
    alone = channel.is_null() | (pl.len().over(channel) > len(videos) / 2)
    first_upload = pl.when(alone).then(row).otherwise(row.min().over(channel))
    return np.asarray(videos.with_row_index().select(first_upload).to_series(), np.int64)
