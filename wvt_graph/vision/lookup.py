"""Find where one picture or video appears among the reels on the shelf."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import polars as pl

from wvt_graph.errors import InputError
from wvt_graph.vision.index import KeyframeIndex
from wvt_graph.vision.leads import cases, shortlist
from wvt_graph.vision.reel import Reel
from wvt_graph.vision.segments import Segment
from wvt_graph.vision.shelf import Shelf, digest_of
from wvt_graph.vision.tasks import cannot_open, extract_file
from wvt_graph.vision.tracing import shared_segments

_THREADS = 0  # as many as FFmpeg sees fit


def reel_of_file(shelf: Shelf, path: Path) -> Reel:
    """A file's reel, from the shelf if its content is there. Nothing is added to the shelf."""
    try:
        digest = digest_of(path)
    except OSError as error:
        raise InputError(f"Cannot search by {path}: {cannot_open(error)}.") from error
    reel = (
        shelf.reel(digest) if (shelf.reels / digest).exists() else extract_file(str(path), _THREADS)
    )
    if isinstance(reel, str) or not len(reel.samples):
        raise InputError(
            f"Cannot search by {path}: {reel if isinstance(reel, str) else reel.problem}."
        )
    return reel


def look_up(
    shelf: Shelf,
    index: KeyframeIndex,
    reel: Reel,
    order: Callable[[list[str]], Sequence[str]],
    limit: int,
) -> dict[str, list[Segment]]:
    """The earliest `limit` reels that share footage with this one, and the segments shared.

    `order` sorts digests by first upload, leaving out those that no video has any more.
    """
    hits = index.search(reel.keyframes["vector"])
    ranks = pl.DataFrame({"other": order(hits["other"].unique().to_list())}, {"other": pl.String})
    hits = hits.join(ranks.with_row_index("other_rank"), on="other").with_columns(
        digest=pl.lit("query"), rank=0
    )
    found: dict[str, list[Segment]] = {}
    for case in cases(shelf, shortlist(hits, earliest=2 * limit)):
        for lead in case.leads:
            if len(found) < limit and (
                segments := shared_segments(reel, lead, np.zeros(len(reel.keyframes), bool))
            ):
                found[lead.reel.name] = segments
    return found
