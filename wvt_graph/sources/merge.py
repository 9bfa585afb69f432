"""One video from all the rows that share its id.

Each field takes the best value under an order of its own, so the result does not depend on the
order of the rows, on how they were split into files, or on how often one was seen.
"""

import json
from collections.abc import Callable

import polars as pl

from wvt_graph.model import VIDEOS
from wvt_graph.sources.export import videos_for_export
from wvt_graph.sources.fields.tags import hashtags
from wvt_graph.sources.media import media_merit
from wvt_graph.sources.table import SKIPPED

_CONFLICTS = pl.Schema([*SKIPPED.items(), ("id", pl.String())])
_TEXTS = ("title", "channel", "platform", "description", "url", "thumbnail")
_BATCH_ROWS = 50_000  # bounds the memory that the sorts take
_ROW_NUMBER = r"^[0-9]{1,7}$"
_DAY_SECONDS = 24 * 3600
_WIDEST_OFFSET_SECONDS = 14 * 3600


def merge(rows: pl.DataFrame) -> tuple[pl.DataFrame, pl.DataFrame]:
    """ROWS to videos in order of id, and the rows that use a video's id for another video.

    A row without a file is a stored video, and keeps its id against any other.
    """
    repeated = rows["id"].is_duplicated()
    if not repeated.any():
        return rows.select(*VIDEOS).sort("id"), _CONFLICTS.to_frame()
    videos, conflicts = [rows.filter(~repeated).select(*VIDEOS)], []
    batch_of_row = rows["id"].hash() % (int(repeated.sum()) // _BATCH_ROWS + 1)
    for batch in batch_of_row.filter(repeated).unique():
        agreeing, others = _split_conflicts(rows.filter(repeated & (batch_of_row == batch)))
        videos.append(_combine(agreeing))
        conflicts.append(others)
    return pl.concat(videos).sort("id"), pl.concat(conflicts).sort("id", maintain_order=True)


def _split_conflicts(rows: pl.DataFrame) -> tuple[pl.DataFrame, pl.DataFrame]:
    # By file first, so that of two tables with the same ids one stays whole.
    rows = rows.sort("id", "file", "published_at", "date_only", "channel", "title")
    conflicting = rows.select(_is_another_video().fill_null(False)).to_series()
    reason = pl.format(
        "its id '{}' belongs to another video, '{}' of {}: "
        "if two tables use the same ids, read one with --id-prefix",
        "id",
        _first("title").str.head(40),
        _first("published_at").dt.date(),
    )
    losers = rows.with_columns(reason=reason).filter(conflicting)
    records = videos_for_export(losers.select(*VIDEOS)).to_struct().struct.json_encode()
    return rows.filter(~conflicting), losers.with_columns(record=records).select(*_CONFLICTS)


def _first(field: str) -> pl.Expr:
    return pl.col(field).first().over("id")


def _is_another_video() -> pl.Expr:
    """Channels are renamed and titles edited, so one difference from the first row is no proof."""
    gap = (pl.col("published_at") - _first("published_at")).dt.total_seconds().abs()
    mixed = pl.col("date_only") != _first("date_only")
    other_day = gap >= _DAY_SECONDS + mixed * _WIDEST_OFFSET_SECONDS
    other_time = pl.when(mixed).then(other_day).otherwise(gap > 0)
    other_channel = pl.col("channel").str.to_lowercase() != _first("channel").str.to_lowercase()
    title, first_title = _unshortened(pl.col("title")), _unshortened(_first("title"))
    other_title = ~title.str.starts_with(first_title) & ~first_title.str.starts_with(title)
    return (
        pl.when(pl.col("id").str.contains(_ROW_NUMBER))
        .then(pl.sum_horizontal(other_time, other_channel, other_title) >= 2)
        .otherwise(other_day & other_channel.fill_null(other_title))
    )


def _unshortened(text: pl.Expr) -> pl.Expr:
    return text.str.strip_chars_end(".… ")


def _combine(rows: pl.DataFrame) -> pl.DataFrame:
    """`rows` are sorted by id."""

    def best(fields: list[str], *merit: pl.Expr) -> pl.DataFrame:
        ranked = rows.select("id", *fields, *(m.alias(f"merit {i}") for i, m in enumerate(merit)))
        ranked = ranked.sort("id", *ranked.columns[1 + len(fields) :])
        return ranked.filter(pl.col("id").is_last_distinct()).select(fields)

    tags, time = pl.col("tags"), pl.col("published_at")
    beyond_hashtags = tags.list.set_difference(pl.lit(hashtags(rows["title"]))).list.len() > 0
    gathered = rows.group_by("id", maintain_order=True).agg(
        pl.col("views").max(),
        pl.col("media", "extra").drop_nulls().unique(),
        pl.col("sources").explode().drop_nulls().unique().sort(),
    )
    parts = [
        gathered.select("id", "views", "sources"),
        _reduce(gathered["media"], lambda paths: max(paths, key=media_merit)),
        _reduce(gathered["extra"], _combine_own_columns),
        best(["published_at", "date_only"], ~pl.col("date_only"), -time.dt.epoch()),
        best(["tags"], beyond_hashtags, tags.list.len(), tags.list.join("\0")),
        *(best([f], _unshortened(pl.col(f)).str.len_chars(), _ended(f), pl.col(f)) for f in _TEXTS),
    ]
    return pl.concat(parts, how="horizontal").select(*VIDEOS)


def _ended(field: str) -> pl.Expr:
    return ~pl.col(field).str.contains(r"(\.\.\.|…)$")


def _reduce(choices: pl.Series, pick: Callable[[list[str]], str]) -> pl.DataFrame:
    picked = [pick(some) if some[1:] else next(iter(some), None) for some in choices.to_list()]
    return pl.Series(choices.name, picked, dtype=pl.String).to_frame()


def _combine_own_columns(objects: list[str]) -> str:
    """Column by column, the longest text and then the last: of counts and dates, the highest."""
    cells = [cell for text in objects for cell in json.loads(text).items()]
    best = dict(sorted(cells, key=lambda cell: (cell[0], len(cell[1]), cell[1])))
    return json.dumps(best, ensure_ascii=False, separators=(",", ":"))
