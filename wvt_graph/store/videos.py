"""Video and Tag nodes."""

from collections.abc import Iterator, Sequence

import polars as pl

from wvt_graph.model import MINED_COLUMNS, VIDEOS
from wvt_graph.store.frames import BATCH_ROWS, columns, read_frame
from wvt_graph.store.graph import Runner
from wvt_graph.store.writer import Writer
from wvt_graph.text.tags import tag_name

_NAME_LENGTH = 60
_BATCH_TAGS = 150_000  # bounds a transaction's memory however many tags a video has
ASSIGNMENTS = {"id": pl.String, "event_id": pl.String, "topic_id": pl.String, "topic": pl.String}


def count_videos(runner: Runner) -> int:
    return int(runner.value("read/video_count"))


def stored_videos(runner: Runner, ids: pl.Series | None = None) -> pl.DataFrame:
    """Whole records: those with the given ids, or all."""
    if ids is None:
        return read_frame(runner, "read/videos", VIDEOS)
    found = (
        read_frame(runner, "read/videos_by_id", VIDEOS, ids=ids.slice(at, BATCH_ROWS).to_list())
        for at in range(0, len(ids) if count_videos(runner) else 0, BATCH_ROWS)
    )
    return pl.concat([VIDEOS.to_frame(), *found])


def read_corpus(runner: Runner) -> pl.DataFrame:
    """What mining reads of every video."""
    return read_frame(runner, "read/corpus", {name: VIDEOS[name] for name in MINED_COLUMNS})


def read_assignments(runner: Runner) -> pl.DataFrame:
    """Each video's primary event and its topic, null where it has none."""
    return read_frame(runner, "read/assignments", ASSIGNMENTS)


def batches(videos: pl.DataFrame) -> Iterator[pl.DataFrame]:
    """Slices of `videos` that each fit one transaction."""
    cost = pl.col("tags").list.len().cast(pl.Int64) + _BATCH_TAGS // BATCH_ROWS
    offset = 0
    for rows in videos.select((cost.cum_sum() // _BATCH_TAGS).rle().struct.field("len"))["len"]:
        yield videos.slice(offset, rows)
        offset += rows


def write_videos(writer: Writer, videos: pl.DataFrame, stored: pl.DataFrame) -> None:
    """Commit one batch of videos together with their tags. `stored` holds their older records."""
    older = videos.select("id").join(
        stored.select("id", "tags"), "id", "left", maintain_order="left"
    )
    retagged = videos["tags"].ne_missing(older["tags"])
    untagged = videos["id"].filter(retagged & older["tags"].is_not_null()).to_list()
    links = _tag_links(videos.with_row_index("video").filter(retagged))
    with writer.transaction() as transaction:
        loose_tags = transaction.value("write/videos_untag", ids=untagged) if untagged else None
        transaction.run(
            "write/videos",
            **columns(videos.with_columns(name=_name())),
            tag_names=links["name"].unique(maintain_order=True).to_list(),
            link_tags=links["name"].rle_id().to_list(),
            link_videos=links["video"].to_list(),
        )
        if loose_tags:
            transaction.run("write/tags_prune", names=loose_tags)
        transaction.run("write/outdated")


def write_sources(writer: Writer, files: Sequence[dict[str, object]]) -> None:
    writer.run("write/sources", files=files)


def _tag_links(videos: pl.DataFrame) -> pl.DataFrame:
    """Sorted by tag: Neo4j adds a node's relationships fastest one after another."""
    return (
        videos.select("video", "tags")
        .explode("tags")
        .select("video", name=tag_name(pl.col("tags")))
        .filter(pl.col("name") != "")
        .unique()
        .sort("name", "video")
    )


def _name() -> pl.Expr:
    title = pl.col("title")
    return (
        pl.when(title == "")
        .then("id")
        .when(title.str.len_chars() > _NAME_LENGTH)
        .then(title.str.head(_NAME_LENGTH - 1) + "…")
        .otherwise(title)
    )
