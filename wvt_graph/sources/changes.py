"""What a reading changes among the videos already stored."""

from dataclasses import dataclass

import polars as pl

from wvt_graph.model import VIDEOS
from wvt_graph.sources.merge import merge
from wvt_graph.sources.reading import Reading
from wvt_graph.sources.records import ROWS
from wvt_graph.sources.table import list_skipped


@dataclass(frozen=True)
class Changes:
    """Whole VIDEOS rows, as they are after merging."""

    added: pl.DataFrame
    updated: pl.DataFrame
    resourced: pl.DataFrame  # the same as before, but now also brought by another file
    unchanged: int  # videos read and neither added nor updated, so `resourced` too
    skipped: pl.DataFrame  # SKIPPED

    @property
    def to_write(self) -> pl.DataFrame:
        return pl.concat([self.added, self.updated, self.resourced])


def reconcile(stored: pl.DataFrame, reading: Reading) -> Changes:
    """Merge a reading with `stored`, the VIDEOS rows that have any of its ids."""
    if stored.is_empty():
        return Changes(reading.videos, VIDEOS.to_frame(), VIDEOS.to_frame(), 0, reading.skipped)
    stored = (
        stored.select(*VIDEOS).cast(VIDEOS).join(reading.videos, on="id", how="semi").sort("id")
    )
    videos, conflicts = merge(pl.concat([ROWS.to_frame(), stored, reading.rows], how="diagonal"))
    known = videos["id"].is_in(stored["id"].implode())
    merged = videos.filter(known)
    differs = pl.DataFrame([merged[field].ne_missing(stored[field]) for field in VIDEOS])
    updated = differs.select(pl.any_horizontal(pl.exclude("sources"))).to_series()
    accepted = reading.rows.join(conflicts, on=["id", "file", "line"], how="anti")
    seen_again = merged["id"].is_in(accepted["id"].implode())
    return Changes(
        added=videos.filter(~known),
        updated=merged.filter(updated),
        resourced=merged.filter(differs["sources"] & ~updated),
        unchanged=int((seen_again & ~updated).sum()),
        skipped=list_skipped(reading.bad_rows, conflicts),
    )
