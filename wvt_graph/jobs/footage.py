"""Keeps the graph in line with the videos' media, and tells mining what it shows."""

from pathlib import Path
from typing import TYPE_CHECKING

import polars as pl

from wvt_graph.jobs.thumbnails import THUMBNAILS, fetch_thumbnails, fetched_thumbnails
from wvt_graph.model import COPIES, Footage
from wvt_graph.progress import SILENT, Progress
from wvt_graph.records.footage import FootageSummary, MediaProblem
from wvt_graph.store import footage as store
from wvt_graph.store.graph import Runner
from wvt_graph.store.writer import Writer

if TYPE_CHECKING:
    from wvt_graph.vision.findings import Findings

_PAIRED_NEIGHBOURS = 50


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
    if stored.is_empty() and not (home / THUMBNAILS.parent).exists():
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
    if (
        store.write_media(writer, findings.media, stored)
        | store.write_segments(writer, findings.segments)
        | store.write_clusters(writer, clusters, findings.shows)
    ):
        writer.run("write/outdated", outdated=True)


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


def read_footage(runner: Runner, videos: pl.DataFrame) -> Footage | None:
    """What keyframes say of the videos to be mined, oldest first; None if none has a keyframe."""
    shown = store.read_shown(runner, videos["id"])
    if shown.is_empty():
        return None
    rows = videos.select("id", row=pl.int_range(pl.len()))
    shows = shown.join(rows, on="id").select("cluster", "row").explode("cluster").drop_nulls()
    return Footage(videos["id"].is_in(shown["id"].implode()), _pairs(shows))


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
