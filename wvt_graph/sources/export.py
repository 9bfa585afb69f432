"""Videos in the shape in which they are exported, and from which they can be read again."""

import json

import polars as pl

from wvt_graph.model import VIDEOS
from wvt_graph.sources.columns import EXPORTED_FIELDS, OWN_PREFIX, RESULT_COLUMNS


def videos_for_export(videos: pl.DataFrame) -> pl.DataFrame:
    """The fields, then any columns beyond VIDEOS (the results), then the user's own.

    `sources` is left out: it tells of one machine, not of the videos.
    """
    results = [name for name in videos.columns if name not in VIDEOS]
    taken = {*EXPORTED_FIELDS, *RESULT_COLUMNS, *results}
    own: list[dict[str, str]] = [json.loads(text) if text else {} for text in videos["extra"]]
    unfolded = [
        pl.Series(
            OWN_PREFIX + name if name in taken or name.startswith(OWN_PREFIX) else name,
            [cells.get(name) for cells in own],
            dtype=pl.String,
        )
        for name in sorted({name for cells in own for name in cells})
    ]
    return videos.select(*EXPORTED_FIELDS, *results).hstack(unfolded)
