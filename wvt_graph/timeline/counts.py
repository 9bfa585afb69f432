"""Counts each video once: under its topic, or under the reason that it has none."""

import json
from datetime import datetime, timedelta

import polars as pl

from wvt_graph.choices import Period
from wvt_graph.errors import SettingsError
from wvt_graph.sources.columns import OWN_PREFIX

# In the order of the table's rows.
GROUPS = {
    "topic": None,
    "other": "Other topics",
    "hidden": "Hidden topics",
    "unassigned": "In no topic",
    "unmined": "Outside the mined dates",
}
STEPS: dict[Period, str] = {"hour": "1h", "day": "1d", "week": "1w", "month": "1mo", "year": "1y"}
FIELDS = ("channel", "platform")
_COLUMNS = ("period", "group", "topic_id", "topic", "videos", "total", "share", "corrected")
_LEADING = 10
_LONGEST_DAYS: dict[Period, int] = {"hour": 3, "day": 92, "week": 730, "month": 3650}


def suitable_period(first: datetime, last: datetime) -> Period:
    """The finest that leaves about a hundred periods at most."""
    fitting = (name for name, days in _LONGEST_DAYS.items() if last - first < timedelta(days))
    return next(fitting, "year")


def period_start(time: pl.Expr, period: Period, timezone: str) -> pl.Expr:
    """By the wall clock. A week starts on Monday."""
    local = time.dt.convert_time_zone(timezone)
    return (local if period == "hour" else local.dt.date()).dt.truncate(STEPS[period])


def own_column(extras: pl.Series, name: str) -> pl.Series:
    """One of the user's columns, named in any letter case, from each video's `extra`."""
    texts = extras.drop_nulls().unique()
    records: list[dict[str, str]] = [json.loads(text) for text in texts]
    known = sorted({column for record in records for column in record})
    alike = [column for column in known if column.casefold() == name.casefold()]
    if not alike and not extras.is_empty():
        raise SettingsError(
            f"Cannot use {name!r} for --by: none of these videos has such a column. "
            f"Use one of {', '.join([*FIELDS, *known])}."
        )
    column = alike[0] if alike and name not in alike else name
    values = pl.Series([record.get(column) for record in records], dtype=pl.String)
    return extras.replace_strict(texts, values, default=None, return_dtype=pl.String)


def leading_topics(videos: pl.DataFrame) -> list[str]:
    """By videos times focus: by size alone, formats and genres would fill a figure."""
    weights = (
        videos.filter(group="topic").group_by("topic_id").agg(weight=pl.len() * pl.first("focus"))
    )
    return weights.sort(-pl.col("weight"), "topic_id")["topic_id"].head(_LEADING).to_list()


def split_column(by: str) -> str:
    """What the table calls the column that it is split by."""
    return OWN_PREFIX + by if by in _COLUMNS else by


def count_videos(videos: pl.DataFrame, by: str | None) -> pl.DataFrame:
    """`total` is of all videos with the same `period` and, with `by`, the same `field`."""
    cell = ["period", "field"] if by else ["period"]
    keys = [*cell, "group", "topic_id", "topic", "corrected"]
    counts = videos.group_by(keys).agg(videos=pl.len().cast(pl.Int64))
    order = pl.col("group").cast(pl.Enum(list(GROUPS)))
    return (
        counts.with_columns(total=pl.col("videos").sum().over(cell))
        .with_columns(share=pl.col("videos") / pl.col("total"))
        .sort(*cell, order, -pl.col("videos"), "topic_id", nulls_last=True)
        .select(*cell, *_COLUMNS[1:])
        .rename({"field": split_column(by)} if by else {})
    )
