"""What footage says, in the graph: NEAR_DUPLICATE_OF, NDKCluster and SHOWS."""

from hashlib import blake2b

import polars as pl

from wvt_graph.errors import NotFoundError
from wvt_graph.model import TIME
from wvt_graph.records import Video
from wvt_graph.store.frames import load, read_frame
from wvt_graph.store.graph import Runner
from wvt_graph.store.writer import Writer

_KEYFRAMES_AN_EVENT = 5
_BATCH_VIDEOS = 1_000
_SEGMENT = ("start", "end", "other_start", "other_end", "score")
_COPIES = {"video": pl.String, "other": pl.String, **dict.fromkeys(_SEGMENT, pl.List(pl.Float64))}
_UPLOADS = {
    **dict.fromkeys(("video", "name", "channel", "media", "thumbnail", "reel", "stamp"), pl.String),
    "published_at": TIME,
    "links": pl.UInt32,
}


def read_uploads(runner: Runner, *, thumbnails: bool) -> pl.DataFrame:
    """The videos that have or had media; with `thumbnails`, those that name one too."""
    return read_frame(runner, "read/footage_uploads", _UPLOADS, thumbnails=thumbnails)


def write_footage(
    writer: Writer,
    uploads: pl.DataFrame,
    media: pl.DataFrame,
    segments: pl.DataFrame,
    clusters: pl.DataFrame,
    shows: pl.DataFrame,
) -> None:
    """Rewrite the videos whose footage changed. Their stamps tell, so no link is read back."""
    copies = segments.group_by("video", "other", maintain_order=True).agg(
        *_SEGMENT,
        best=pl.col("score").max(),
        seconds=(pl.col("end") - pl.col("start")).sum().round(2),
    )
    read = media.select("video", "reel", "duration", "keyframes")
    videos = uploads.select("video").join(read, on="video", how="left")
    stale = _stamped(videos, copies, shows, clusters).join(
        uploads, on=["video", "stamp", "links"], how="anti", nulls_equal=True
    )
    for batch in stale.iter_slices(_BATCH_VIDEOS):
        shown = shows.join(batch, on="video", how="semi")
        with writer.transaction() as transaction:
            load(transaction, "write/footage_media", batch)
            load(transaction, "write/footage_clusters", clusters.join(shown, "cluster", "semi"))
            load(transaction, "write/footage_shows", shown)
            load(transaction, "write/footage_copies", copies.join(batch, "video", "semi"))
            transaction.run("write/outdated", outdated=True)
    writer.run("write/footage_clusters_delete")


def _stamped(
    videos: pl.DataFrame, copies: pl.DataFrame, shows: pl.DataFrame, clusters: pl.DataFrame
) -> pl.DataFrame:
    """Adds a digest of all that is written for each video, and the number of its links."""
    parts = {"copies": copies, "shows": shows, "first": clusters.rename({"first_video": "video"})}
    whole = videos
    for name, part in parts.items():
        rows = part.group_by("video").agg(pl.struct(pl.exclude("video")).alias(name))
        whole = whole.join(rows, on="video", how="left", maintain_order="left")
    texts = whole.select(pl.struct(pl.all()).struct.json_encode()).to_series()
    digests = [blake2b(text.encode(), digest_size=8).hexdigest() for text in texts]
    return videos.with_columns(
        stamp=pl.when(pl.col("reel").is_not_null()).then(pl.Series(digests, dtype=pl.String)),
        links=whole.select(pl.sum_horizontal(pl.col("copies", "shows").list.len())).to_series(),
    )


def tie_keyframes(runner: Runner) -> None:
    """Give each draft event, once it has its videos, its representative clusters."""
    runner.run("write/footage_keyframes", most=_KEYFRAMES_AN_EVENT)


def read_matches(runner: Runner) -> pl.DataFrame:
    """One row an aligned segment. Video a is the later upload."""
    names = ("video_a", "video_b", "start_a", "end_a", "start_b", "end_b", "score")
    segments = read_frame(runner, "read/footage_copies", _COPIES).explode(_SEGMENT)
    return segments.rename(dict(zip(segments.columns, names, strict=True))).sort(names)


def reel_of_video(runner: Runner, video_id: str) -> str | None:
    """The digest of a video's media, if any has been read."""
    found = runner.row("read/footage_reel", id=video_id)
    if found is None:
        raise NotFoundError(f"{video_id!r} is neither a file nor the id of a stored video.")
    digest: str | None = found["reel"]
    return digest


def videos_of_reels(runner: Runner, digests: list[str]) -> list[tuple[str, Video]]:
    """The videos whose media have these digests, each after its digest, earliest first."""
    rows = runner.rows("read/footage_videos", reels=digests)
    return [(row["reel"], Video(**row["video"])) for row in rows]
