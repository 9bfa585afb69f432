"""Which videos shared footage, as far as could be known when the last of them was uploaded."""

import polars as pl

from wvt_graph.model import COPIES, TIME, Footage
from wvt_graph.vision.clusters import branding
from wvt_graph.vision.shelf import Shelf

# Each keyframe that two videos or more show, branding included, earliest upload first. A video
# whose keyframes are all its own has one row, with no cluster.
SIGHTINGS = pl.Schema(
    {
        "video": pl.String(),
        "published_at": TIME,
        "channel": pl.String(),
        "cluster": pl.Int64(),
        **dict.fromkeys(("second", "since", "until", "seconds"), pl.Float64()),
    }
)
_PAIRED_NEIGHBOURS = 50


def save_sightings(shelf: Shelf, shared: pl.DataFrame, seen: pl.DataFrame) -> None:
    """`seen` are all uploads that have a keyframe."""
    alone = seen.join(shared, on="video", how="anti").select("video", "published_at")
    table = pl.concat([shared.select(SIGHTINGS.names()), alone], how="diagonal")
    shelf.write_table("sightings", table.cast(SIGHTINGS))


def footage_among(shelf: Shelf, ids: pl.Series) -> Footage | None:
    """What keyframes say of these videos, oldest first; None if none has a keyframe.

    Later uploads have no say in what counts as an intro, so a replay finds what a live run did.
    """
    sightings = shelf.read_table("sightings", SIGHTINGS)
    if sightings.is_empty():
        return None
    own = sightings.join(ids.to_frame("video").with_row_index("row"), on="video")
    if own.is_empty():
        return None
    known = sightings.filter(pl.col("published_at") <= own["published_at"].max())
    intros = branding(known.drop_nulls("cluster")).to_frame()
    shows = own.drop_nulls("cluster").join(intros, on="cluster", how="anti")
    return Footage(ids.is_in(own["video"].implode()), _pairs(shows["cluster", "row"].unique()))


def _pairs(shows: pl.DataFrame) -> pl.DataFrame:
    """Each video with the earlier ones of its clusters; in a crowd, the first and latest few."""
    members = shows.sort("row").group_by("cluster").agg("row").select("row").unique()
    shows = members.with_row_index("cluster").explode("row")
    row, crowd = pl.col("row"), members["row"].list.len().max()
    steps = range(1, min(_PAIRED_NEIGHBOURS + 1, crowd if isinstance(crowd, int) else 0))
    earlier = pl.concat_list(
        other.over("cluster") for other in [row.first(), *map(row.shift, steps)]
    )
    pairs = shows.select(video=row, other=earlier).explode("other")
    return pairs.filter(pl.col("video") > pl.col("other")).unique().sort(pl.all()).cast(COPIES)
