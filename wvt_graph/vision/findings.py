"""From videos and their media files to all that their footage says about them."""

from dataclasses import dataclass
from pathlib import Path

import polars as pl

from wvt_graph.output.files import atomic_output
from wvt_graph.progress import SILENT, Progress
from wvt_graph.vision.catalogue import list_keyframes, segments_of
from wvt_graph.vision.clusters import branding, close_transitively
from wvt_graph.vision.intake import take_in
from wvt_graph.vision.matching import match_reels
from wvt_graph.vision.shelf import Shelf, keep_only, names_in
from wvt_graph.vision.sightings import save_sightings

_HUNDREDTHS = pl.col(pl.Float64).round(2)


@dataclass(frozen=True)
class Findings:
    """Videos go by their ids here, in `video`, `other` and `first_video`."""

    # video, media, reel (its digest), duration, keyframes, problem
    media: pl.DataFrame
    # video, other (uploaded earlier), start, end, other_start, other_end, score
    segments: pl.DataFrame
    # cluster, first_video, second, first_seen, size, picture (a path from the workspace's folder)
    clusters: pl.DataFrame
    # video, cluster, seconds
    shows: pl.DataFrame


def examine(
    home: Path, uploads: pl.DataFrame, scheduler: str | None = None, progress: Progress = SILENT
) -> Findings:
    """Bring the shelf in line with a table of `video`, `published_at`, `channel` and `media`."""
    shelf = Shelf(home)
    shelf.create()
    files = take_in(shelf, uploads["media"].unique(), scheduler, progress)
    uploads = uploads.join(files, on="media")
    first = pl.col("published_at").min().dt.epoch("ms")
    reels = match_reels(
        shelf, uploads.drop_nulls("digest").group_by("digest").agg(uploaded=first), progress
    )
    uploads = uploads.join(reels.drop("segments"), on="digest", how="left").sort(
        "published_at", "rank", "video"
    )

    keyframes, segments = list_keyframes(reels), segments_of(reels)
    keyframes = keyframes.with_columns(cluster=close_transitively(keyframes, segments))
    shown = uploads.select("video", "published_at", "channel", "digest").join(
        keyframes, on="digest", maintain_order="left_right"
    )
    shown = shown.filter(pl.col("video").n_unique().over("cluster") > 1)
    save_sightings(shelf, shown, uploads.filter(pl.col("keyframes").list.len() > 0))
    shown = shown.filter(~pl.col("cluster").is_in(branding(shown).implode()))
    # The first upload names a cluster, so its id lasts for as long as none earlier turns up.
    origin = pl.format("k-{}-{}", pl.col("digest").str.head(12), "keyframe").first().over("cluster")
    shown = shown.with_columns(cluster=origin)
    return Findings(
        media=uploads.select(
            "video",
            "media",
            reel="digest",
            duration=pl.col("seconds").round(2),
            keyframes=pl.col("keyframes").list.len().cast(pl.Int64),
            problem=pl.coalesce("failure", "problem"),
        ),
        segments=_between_videos(segments, uploads, shown),
        clusters=_clusters(shelf, shown),
        shows=shown.group_by("video", "cluster", maintain_order=True).agg(
            seconds=pl.col("second").round(2)
        ),
    )


def discard_unused(home: Path, findings: Findings) -> None:
    """Delete the reels and pictures of videos that are gone, once nothing points to them."""
    shelf = Shelf(home)
    for draft in shelf.folder.glob(".*.part"):  # of a table, when a run was killed
        draft.unlink()
    keep_only(shelf.reels, set(findings.media["reel"]))
    keep_only(shelf.pictures, set(findings.clusters["cluster"] + ".jpg"))


def _between_videos(
    segments: pl.DataFrame, uploads: pl.DataFrame, shown: pl.DataFrame
) -> pl.DataFrame:
    """Segments from each video of a reel to the first of another, unless they are all branding."""
    whole = uploads.unique("digest").select(
        "digest",
        other="digest",
        start=0.0,
        end="seconds",
        other_start=0.0,
        other_end="seconds",
        score=1.0,
    )
    telling = shown.unique("node").select("digest", "since", "until")
    middle = (pl.col("since") + pl.col("until")) / 2
    inside = middle.is_between("start", "end") | (
        (pl.col("since") <= pl.col("start")) & (pl.col("end") <= pl.col("until"))
    )
    segments = (
        pl.concat([segments, whole])
        .join(telling, on="digest")
        .filter(inside)
        .drop("since", "until")
        .unique()
    )
    firsts = uploads.unique("digest", keep="first").select(other="digest", first="video")
    return (
        uploads.select("video", "digest")
        .join(segments, on="digest")
        .join(firsts, on="other")
        .filter(pl.col("video") != pl.col("first"))
        .select("video", pl.col("first").alias("other"), _HUNDREDTHS)
        .sort(pl.all())
    )


def _clusters(shelf: Shelf, shown: pl.DataFrame) -> pl.DataFrame:
    clusters = shown.group_by("cluster", maintain_order=True).agg(
        pl.col("digest", "keyframe").first(),
        first_video=pl.col("video").first(),
        second=pl.col("second").first().round(2),
        first_seen=pl.col("published_at").first(),
        size=pl.col("video").n_unique().cast(pl.Int64),
    )
    saved = names_in(shelf.pictures)
    for cluster, digest, keyframe in clusters.select("cluster", "digest", "keyframe").iter_rows():
        if f"{cluster}.jpg" not in saved:
            with atomic_output(shelf.pictures / f"{cluster}.jpg") as draft:
                draft.write_bytes(shelf.reel(digest).jpeg_of(keyframe))
    folder = shelf.pictures.relative_to(shelf.folder.parent).as_posix()
    return clusters.drop("digest", "keyframe").with_columns(
        picture=folder + "/" + pl.col("cluster") + ".jpg"
    )
