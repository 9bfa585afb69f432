"""Sorts a timeline into small panels: a row for each topic, and a column for each split."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

import polars as pl

from wvt_graph.output.wording import count
from wvt_graph.timeline.counts import GROUPS, STEPS, split_column
from wvt_graph.timeline.methods import Methods

_COLUMNS = 4
_ALL, _NO_VALUE = "All videos", "Not given"
_BAR = ("start", "end", "value")


class Bar(NamedTuple):
    """Its times are those of the wall clock, marked as UTC so that all days are equally long."""

    start: datetime
    end: datetime
    value: float


class Row(NamedTuple):
    name: str
    videos: int
    is_topic: bool
    in_percent: bool
    panels: list[list[Bar]]

    @property
    def peak(self) -> float:
        return max((bar.value for panel in self.panels for bar in panel), default=0)


@dataclass(frozen=True)
class Layout:
    rows: list[Row]  # the first is of all videos
    columns: list[tuple[str, int]]  # the name and the videos of each; none without a split
    covered: tuple[datetime, datetime]  # a period that reaches beyond is incomplete
    period: str
    dates: str
    caption: str


def arrange(
    table: pl.DataFrame, methods: Methods, topics: Sequence[str], *, shares: bool
) -> Layout:
    cells = _cells(table, methods)
    topics = _by_peak(cells.filter(pl.col("topic_id").is_in(topics)))
    drawn = pl.col("topic_id").is_in(topics).fill_null(False)
    names, cells = _in_columns(cells, drawn)
    rest = cells.filter(~drawn).with_columns(pl.col("group").replace("topic", "other"))
    parts = [
        *(cells.filter(topic_id=topic) for topic in topics),
        *(rest.filter(group=group) for group in GROUPS),
    ]
    rows = [_row(_ALL, cells, len(names), is_topic=False, shares=False)]
    for part in (part for part in parts if part.height):
        pooled = GROUPS[part["group"][0]]
        name = pooled or part["topic"][0]
        rows.append(_row(name, part, len(names), is_topic=not pooled, shares=shares))
    sizes = cells.group_by("column").agg(pl.sum("videos")).sort("column")["videos"]
    return Layout(
        rows=rows,
        columns=list(zip(names, sizes, strict=True)) if methods.by else [],
        covered=_covered(methods),
        period=methods.period,
        dates=f"{methods.dates} ({methods.timezone})",
        caption=_caption(methods, len(topics), shares=shares),
    )


def _cells(table: pl.DataFrame, methods: Methods) -> pl.DataFrame:
    period = pl.col("period") if methods.period == "hour" else pl.col("period").cast(pl.Datetime)
    start = period.dt.replace_time_zone("UTC")
    return table.select(
        pl.col("group", "topic_id", "topic", "videos"),
        field=table[split_column(methods.by)].fill_null(_NO_VALUE) if methods.by else pl.lit(""),
        start=start,
        end=start.dt.offset_by(STEPS[methods.period]),
    )


def _in_columns(cells: pl.DataFrame, drawn: pl.Expr) -> tuple[list[str], pl.DataFrame]:
    """The values with most videos in the drawn topics have a column each; the rest share one."""
    sizes = cells.group_by("field").agg(pl.col("videos").filter(drawn).sum())
    ranked = sizes.sort(-pl.col("videos"), "field")["field"].to_list()
    named = ranked if len(ranked) <= _COLUMNS else ranked[: _COLUMNS - 1]
    others = len(ranked) - len(named)
    placed = cells.with_columns(
        column=pl.col("field").replace_strict(named, range(len(named)), default=len(named))
    ).with_columns(total=pl.col("videos").sum().over("start", "column"))
    return [*named, *[count(others, "other")] * bool(others)], placed


def _by_peak(cells: pl.DataFrame) -> list[str]:
    periods = cells.group_by("topic_id", "start").agg(pl.sum("videos"))
    peak = pl.col("start").sort_by(-pl.col("videos"), "start").first()
    return periods.group_by("topic_id").agg(peak).sort("start", "topic_id")["topic_id"].to_list()


def _row(name: str, cells: pl.DataFrame, columns: int, *, is_topic: bool, shares: bool) -> Row:
    value = 100 * pl.sum("videos") / pl.first("total") if shares else pl.sum("videos")
    bars = cells.group_by("column", "start", "end").agg(value=value).sort("start")
    panels = [
        [Bar(*bar) for bar in bars.filter(column=column).select(_BAR).iter_rows()]
        for column in range(columns)
    ]
    return Row(name, int(cells["videos"].sum()), is_topic, shares, panels)


def _covered(methods: Methods) -> tuple[datetime, datetime]:
    """From the day of the first upload to the end of the day of the last."""
    zone = ZoneInfo(methods.timezone)
    first, last = (
        datetime.combine(upload.astimezone(zone), time(), UTC)
        for upload in (methods.first_video, methods.last_video)
        if upload
    )
    return first, last + timedelta(days=1)


def _caption(methods: Methods, topics: int, *, shares: bool) -> str:
    measure = (
        f"Share of each {methods.period}'s videos" if shares else f"Videos per {methods.period}"
    )
    which = (
        f"the {topics} leading topics of {methods.topics:,} (by size times focus)"
        if topics < methods.topics
        else count(topics, "topic")
    )
    return (
        f"{measure} in {which}{f', by {methods.by}' if methods.by else ''}, {methods.dates} "
        f"(N = {methods.videos:,}). Topics are in the order of their peaks and share one scale; "
        "a grey row may have a wider one."
    )
