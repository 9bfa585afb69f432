"""Tag trajectories and their peaks: Eq. 1 and 2."""

import polars as pl

from wvt_graph.mining.sparse import Ints, Matrix, entries

ALPHA = 3
WINDOW = 10


def tag_trajectories(tagged: Matrix, slots: Ints) -> pl.DataFrame:
    """Eq. 1 as `tag`, `slot`, `videos`, leaving out the slots in which a tag has none."""
    uses = entries(tagged, "video", "tag", "present")
    uses = uses.with_columns(slot=slots[uses["video"].to_numpy()])
    return uses.group_by("tag", "slot").agg(videos=pl.len().cast(pl.Int64)).sort("tag", "slot")


def bursty_tags(
    trajectories: pl.DataFrame, first: int, last: int, alpha: float = ALPHA, window: int = WINDOW
) -> pl.DataFrame:
    """Eq. 2: the `tag` and `slot` of each point `alpha` deviations above its window's mean.

    The window is cut at the corpus's `first` and `last` slots. A flat trajectory has no peak.
    """
    slot, videos = pl.col("slot"), pl.col("videos")
    # Tags lie end to end on one axis, far enough apart that no window holds two.
    place = pl.col("tag") * (last - first + 2 * window + 1) + slot - first
    span = (slot + window).clip(upper_bound=last) - (slot - window).clip(lower_bound=first) + 1

    def windowed(value: pl.Expr) -> pl.Expr:
        running = pl.lit(0, pl.Int64).append(value.cum_sum())
        end, start = (
            place.search_sorted(place + window, "right"),
            place.search_sorted(place - window),
        )
        return running.gather(end) - running.gather(start)

    # Both sides of Eq. 2 times the span, squared, are whole numbers: equality is exact.
    excess = videos * span - windowed(videos)
    variance = windowed(videos**2) * span - windowed(videos) ** 2
    return trajectories.filter(excess > 0, excess**2 >= alpha**2 * variance).select("tag", "slot")
