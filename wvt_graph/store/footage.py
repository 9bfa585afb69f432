"""What footage says, in the graph: NEAR_DUPLICATE_OF, NDKCluster and SHOWS."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import polars as pl

from wvt_graph.errors import NotFoundError
from wvt_graph.model import TEXTS, TIME
from wvt_graph.records import Video
from wvt_graph.store.frames import BATCH_ROWS, columns, load, read_frame
from wvt_graph.store.graph import Runner

_KEYFRAMES_AN_EVENT = 5
_SEGMENT = ("start", "end", "other_start", "other_end", "score")
_SECONDS = pl.List(pl.Float64)
_READ = {"reel": pl.String, "duration": pl.Float64, "keyframes": pl.Int64}
_UPLOADS = {
    **dict.fromkeys(("video", "name", "channel", "media", "thumbnail"), pl.String),
    "published_at": TIME,
    **_READ,
}


class _Table(NamedTuple):
    """Part of the graph, with a query each to read it, to write rows and to delete them."""

    name: str
    keys: list[str]
    values: Mapping[str, Any]

    def read(self, runner: Runner) -> pl.DataFrame:
        schema = {**dict.fromkeys(self.keys, pl.String), **self.values}
        return read_frame(runner, f"read/footage_{self.name}", schema)

    def replace(self, runner: Runner, wanted: pl.DataFrame) -> bool:
        """Write only what differs, and say whether anything did."""
        stored = self.read(runner)
        gone = stored.join(wanted, on=self.keys, how="anti")
        changed = wanted.join(stored, on=stored.columns, how="anti")
        load(runner, f"write/footage_{self.name}_delete", gone.select(self.keys))
        load(runner, f"write/footage_{self.name}", changed)
        return bool(gone.height or changed.height)


_COPIES = _Table("copies", ["video", "other"], dict.fromkeys(_SEGMENT, _SECONDS))
_SHOWS = _Table("shows", ["video", "cluster"], {"seconds": _SECONDS})
_CLUSTERS = _Table(
    "clusters",
    ["cluster"],
    {
        **dict.fromkeys(("name", "first_video", "picture"), pl.String),
        "second": pl.Float64,
        "first_seen": TIME,
        "size": pl.Int64,
    },
)


def read_uploads(runner: Runner, *, thumbnails: bool) -> pl.DataFrame:
    """The videos that have or had media; with `thumbnails`, those that name one too."""
    return read_frame(runner, "read/footage_uploads", _UPLOADS, thumbnails=thumbnails)


def write_media(runner: Runner, media: pl.DataFrame, uploads: pl.DataFrame) -> bool:
    """Note on each of `uploads` what was read from its file. Says whether anything changed."""
    wanted = uploads.select("video").join(media.select("video", *_READ), on="video", how="left")
    changed = wanted.join(uploads, on=wanted.columns, how="anti", nulls_equal=True)
    load(runner, "write/footage_media", changed)
    return bool(changed.height)


def write_segments(runner: Runner, segments: pl.DataFrame) -> bool:
    copies = segments.group_by(_COPIES.keys, maintain_order=True).agg(
        *_SEGMENT,
        best=pl.col("score").max(),
        seconds=(pl.col("end") - pl.col("start")).sum().round(2),
    )
    return _COPIES.replace(runner, copies)


def write_clusters(runner: Runner, clusters: pl.DataFrame, shows: pl.DataFrame) -> bool:
    return _CLUSTERS.replace(runner, clusters) | _SHOWS.replace(runner, shows)


def tie_keyframes(runner: Runner) -> None:
    """Give each draft event, once it has its videos, its representative clusters."""
    runner.run("write/footage_keyframes", most=_KEYFRAMES_AN_EVENT)


def read_shown(runner: Runner, ids: pl.Series) -> pl.DataFrame:
    """Those of the videos that have a keyframe, each with the clusters that it shows."""
    schema = pl.Schema({"id": pl.String(), "cluster": TEXTS})
    if not runner.value("read/footage_any"):
        return pl.DataFrame(schema=schema)
    batches = ids.to_frame("id").iter_slices(BATCH_ROWS)
    found = (read_frame(runner, "read/footage_shown", schema, **columns(each)) for each in batches)
    return pl.concat([pl.DataFrame(schema=schema), *found])


def read_matches(runner: Runner) -> pl.DataFrame:
    """One row an aligned segment. Video a is the later upload."""
    names = ("video_a", "video_b", "start_a", "end_a", "start_b", "end_b", "score")
    segments = _COPIES.read(runner).explode(_SEGMENT)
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
