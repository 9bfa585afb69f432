"""Gives some of the sample's videos footage: two scenes that spread, and a channel's intro."""

from collections.abc import Callable
from datetime import timedelta
from pathlib import Path

import polars as pl

from wvt_graph.demo.clips import (
    RATE,
    Picture,
    bannered,
    cropped,
    film,
    inset,
    mirrored,
    write_video,
)

MEDIA_FOLDER = "media"
# Each subject's scene also goes up under a title that says nothing, or nothing in English.
_STRAYS = {"Port Ellery bridge collapse": "VID_0042", "Storm Quillon": "これはひどい"}
_EDITS: tuple[Callable[[Picture], Picture], ...] = (bannered, cropped, inset)
_CHANNEL_WITH_INTRO = "Evening Desk"


def add_footage(videos: pl.DataFrame, folder: Path) -> pl.DataFrame:
    """Write clips under `folder`. Returns the records, with two more and a `media` column."""
    (folder / MEDIA_FOLDER).mkdir(exist_ok=True)
    records, intro = videos.with_columns(media=pl.lit(None, pl.String)).to_dicts(), film(0, 2)

    def attach(record: dict[str, object], frames: list[Picture]) -> None:
        record["media"] = f"{MEDIA_FOLDER}/{record['id']}.mp4"
        write_video(folder / str(record["media"]), frames)

    for number, (subject, title) in enumerate(_STRAYS.items(), start=1):
        scene = film(number, 6)
        first, *copies = [record for record in records if record["label"] == subject][
            : len(_EDITS) + 1
        ]
        attach(first, scene)
        for at, (copy, edit) in enumerate(zip(copies, _EDITS, strict=True)):
            own = film(10 * number + at, 2) if at else intro
            attach(copy, [*own, *map(edit, scene[at * RATE : (at + 4) * RATE])])
        copies[0]["channel"] = _CHANNEL_WITH_INTRO
        stray = copies[-1].copy()
        stray.update(id=f"stray-{number}", title=title, tags=[], channel=None)
        stray["published_at"] += timedelta(minutes=1)
        attach(stray, [mirrored(frame) for frame in scene[RATE:]])
        records.append(stray)
    return pl.DataFrame(records, videos.schema | {"media": pl.String}).sort("published_at", "id")
