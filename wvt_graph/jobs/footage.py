"""Keeps the graph in line with the videos' media, and tells mining what it shows."""

from pathlib import Path
from typing import TYPE_CHECKING

import polars as pl

from wvt_graph.jobs.thumbnails import THUMBNAILS, fetch_thumbnails, fetched_thumbnails
from wvt_graph.model import Footage
from wvt_graph.progress import SILENT, Progress
from wvt_graph.records.footage import FootageSummary, MediaProblem
from wvt_graph.store import footage as store
from wvt_graph.store.writer import Writer
from wvt_graph.vision.shelf import Shelf
from wvt_graph.vision.sightings import footage_among

if TYPE_CHECKING:
    from wvt_graph.vision.findings import Findings


def update_footage(
    writer: Writer,
    home: Path,
    *,
    scheduler: str | None = None,
    fetch: bool = False,
    progress: Progress = SILENT,
) -> FootageSummary | None:
    """Read new media, find its copies, and drop what came from videos that are gone.

    With `fetch`, first download the thumbnail of each video that has no media. Returns None if
    no video has or had any.
    """
    stored = store.read_uploads(writer, thumbnails=fetch or (home / THUMBNAILS).exists())
    if stored.is_empty() and not Shelf(home).reels.exists():
        return None
    from wvt_graph.vision.findings import discard_unused, examine

    without_media = stored.filter(pl.col("media").is_null()).drop_nulls("thumbnail")
    unfetched = fetch_thumbnails(home, without_media, progress) if fetch else []
    fetched = fetched_thumbnails(home, without_media["thumbnail"])
    media = pl.coalesce(
        "media", pl.col("thumbnail").replace_strict(fetched, default=None, return_dtype=pl.String)
    )
    uploads = stored.select("video", "published_at", "channel", media).drop_nulls("media")
    findings = examine(home, uploads, scheduler, progress)
    with progress.step("Writing footage"):
        _write(writer, findings, stored)
    discard_unused(home, findings)
    return _summarise(findings, unfetched)


def _write(writer: Writer, findings: "Findings", stored: pl.DataFrame) -> None:
    names = stored.select(first_video="video", name="name")
    second = pl.col("second").cast(pl.Int64)
    clock = pl.format("{}:{} ", second // 60, (second % 60).cast(pl.String).str.zfill(2))
    clusters = findings.clusters.join(names, on="first_video").with_columns(
        name=clock + pl.col("name")
    )
    store.write_footage(writer, stored, findings.media, findings.segments, clusters, findings.shows)


def _summarise(findings: "Findings", unfetched: list[MediaProblem]) -> FootageSummary:
    media = findings.media
    problems = media.drop_nulls("problem").select("video", source="media", problem="problem")
    return FootageSummary(
        videos=int((media["keyframes"] > 0).sum()),
        keyframes=int(media["keyframes"].sum()),
        copies=findings.segments["video"].n_unique(),
        clusters=findings.clusters.height,
        problems=[*unfetched, *(MediaProblem(**row) for row in problems.to_dicts())],
    )


def read_footage(home: Path, videos: pl.DataFrame) -> Footage | None:
    """What keyframes say of the videos to be mined, as `update_footage` last left them."""
    return footage_among(Shelf(home), videos["id"])
