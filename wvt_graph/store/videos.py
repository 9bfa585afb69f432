"""Video and Tag nodes."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

import polars as pl
from neo4j.time import DateTime

from wvt_graph.model import MINED_COLUMNS, VIDEOS
from wvt_graph.store.frames import BATCH_ROWS, columns, read_pages
from wvt_graph.store.graph import Runner
from wvt_graph.store.search import indexed_words
from wvt_graph.store.writer import Writer
from wvt_graph.text.tags import tag_name

_NAME_LENGTH = 60
_KEY_LENGTH = 200  # an index refuses long texts
_BATCH_COST, _VIDEO_COST = 15_000, 8  # in tag links; larger transactions keep Java collecting
_MINED = {name: VIDEOS[name] for name in MINED_COLUMNS}
ASSIGNMENTS = {"id": pl.String, "event_id": pl.String, "topic_id": pl.String, "topic": pl.String}


def count_videos(runner: Runner) -> int:
    return int(runner.value("read/video_count"))


def stored_videos(runner: Runner, ids: pl.Series | None = None) -> pl.DataFrame:
    """Whole records: those with the given ids, or all."""
    if ids is None:
        return read_pages(runner, "read/videos", VIDEOS)
    found = (
        read_pages(runner, "read/videos_by_id", VIDEOS, ids=ids.slice(at, BATCH_ROWS).to_list())
        for at in range(0, len(ids) if count_videos(runner) else 0, BATCH_ROWS)
    )
    return pl.concat([VIDEOS.to_frame(), *found])


def read_corpus(runner: Runner) -> pl.DataFrame:
    """What mining reads of every video."""
    return read_pages(runner, "read/corpus", _MINED)


def read_period(runner: Runner, start: datetime, end: datetime) -> pl.DataFrame:
    """What mining reads of the videos from `start` up to `end`, oldest first."""
    videos = read_pages(runner, "read/corpus_period", _MINED, start=start, end=end)
    return videos.sort("published_at", "id")


def next_upload(runner: Runner, start: datetime) -> datetime | None:
    """The first upload time from `start` on."""
    return _time(runner.value("read/upload_after", start=start))


def last_upload(runner: Runner, end: datetime) -> datetime | None:
    """The last upload time before `end`."""
    return _time(runner.value("read/upload_before", end=end))


def _time(time: DateTime | None) -> datetime | None:
    return None if time is None else time.to_native().astimezone(UTC)


def read_assignments(runner: Runner) -> pl.DataFrame:
    """Each video's primary event and its topic, null where it has none."""
    return read_pages(runner, "read/assignments", ASSIGNMENTS)


def write_cost(videos: pl.DataFrame) -> pl.Series:
    """What each video takes to write, in tag links."""
    return videos["tags"].list.len().cast(pl.Int64) + _VIDEO_COST


def batches(videos: pl.DataFrame) -> Iterator[pl.DataFrame]:
    """Slices of `videos` that each fit one transaction."""
    offset = 0
    for rows in (write_cost(videos).cum_sum() // _BATCH_COST).rle().struct["len"]:
        yield videos.slice(offset, rows)
        offset += rows


def write_videos(writer: Writer, videos: pl.DataFrame, stored: pl.DataFrame) -> None:
    """Commit one batch of videos together with their tags. `stored` holds their older records."""
    older = videos.select("id").join(stored["id", "tags"], "id", "left", maintain_order="left")
    retagged = videos["tags"].ne_missing(older["tags"])
    untagged = videos["id"].filter(retagged & older["tags"].is_not_null()).to_list()
    names, links = tag_links(videos.select(pl.when(retagged).then("tags")))
    links = links.sort("tag", "video")  # Neo4j adds a node's relationships fastest in a row
    with writer.transaction() as transaction:
        loose_tags = transaction.value("write/videos_untag", ids=untagged) if untagged else None
        transaction.run(
            "write/videos",
            **columns(video_properties(videos)),
            tag_names=names.to_list(),
            link_tags=links["tag"].to_list(),
            link_videos=links["video"].to_list(),
        )
        if loose_tags:
            transaction.run("write/tags_prune", names=loose_tags)
        transaction.run("write/outdated", outdated=True)


def write_sources(writer: Writer, files: Sequence[dict[str, object]]) -> None:
    writer.run("write/sources", files=files)


def video_properties(videos: pl.DataFrame) -> pl.DataFrame:
    channel_key = pl.col("channel").str.to_lowercase().str.head(_KEY_LENGTH)
    return videos.with_columns(name=_name(), channel_key=channel_key).hstack(indexed_words(videos))


def tag_links(videos: pl.DataFrame) -> tuple[pl.Series, pl.DataFrame]:
    """The names of the videos' Tag nodes, and each link as a row of `videos` and one of those."""
    typed = videos.lazy().select("tags").with_row_index("video").explode("tags").drop_nulls()
    spellings = (
        typed.select(pl.col("tags").unique())
        .with_columns(name=tag_name(pl.col("tags")))
        .filter(pl.col("name") != "")
        .with_columns(tag=pl.col("name").rank("dense") - 1)
        .collect()
    )
    links = typed.join(spellings.lazy(), on="tags").select("video", "tag").unique()
    return spellings.unique("tag").sort("tag")["name"], links.sort("video", "tag").collect()


def _name() -> pl.Expr:
    title = pl.col("title")
    return (
        pl.when(title == "")
        .then("id")
        .when(title.str.len_chars() > _NAME_LENGTH)
        .then(title.str.head(_NAME_LENGTH - 1) + "…")
        .otherwise(title)
    )
