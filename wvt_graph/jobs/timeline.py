"""Counts the stored videos by topic and period."""

from collections.abc import Sequence
from datetime import UTC, datetime

import polars as pl

from wvt_graph import __version__
from wvt_graph.choices import Period
from wvt_graph.jobs.describe import within
from wvt_graph.scope import Scope
from wvt_graph.settings import Settings
from wvt_graph.store.corrections import find_topic, read_corrections
from wvt_graph.store.exports import read_placed, read_topics
from wvt_graph.store.graph import Graph, Runner
from wvt_graph.store.schema import stored_settings
from wvt_graph.timeline import counts
from wvt_graph.timeline.methods import Methods
from wvt_graph.timeline.result import Timeline


def read_timeline(
    graph: Graph,
    scope: Scope,
    timezone: str,
    *,
    by: str | None,
    period: Period | None,
    topics: Sequence[str],
) -> Timeline:
    """With `topics`, only those are named, and the others are counted together."""
    by = by.lower() if by and by.lower() in counts.FIELDS else by
    return graph.consistently(lambda: _timeline(graph, scope, timezone, by, period, topics))


def _timeline(
    runner: Runner,
    scope: Scope,
    timezone: str,
    by: str | None,
    period: Period | None,
    topics: Sequence[str],
) -> Timeline:
    stored = stored_settings(runner)
    settings = Settings(**stored) if stored else None
    chosen = [find_topic(runner, topic).id for topic in topics]
    videos = _grouped(_videos(runner, scope, by), read_topics(runner), chosen, settings)
    time, now = pl.col("published_at"), datetime.now(UTC)
    first, last = videos.select(time.min(), last=time.max()).row(0)
    period = period or counts.suitable_period(first or now, last or now)
    videos = videos.with_columns(period=counts.period_start(time, period, timezone))
    sizes = dict(videos["group"].value_counts().iter_rows())
    (held,) = runner.rows("read/overview")
    methods = Methods(
        version=(runner.row("read/header") or {}).get("release") or __version__,
        settings=settings,
        outdated=held["outdated"],
        inputs=runner.rows("read/sources"),
        corrections=read_corrections(runner),
        corpus=held["videos"],
        scope=scope,
        timezone=timezone,
        period=period,
        by=by,
        first_video=first,
        last_video=last,
        topics=videos["topic_id"].drop_nulls().n_unique(),
        groups={group: sizes[group] for group in counts.GROUPS if group in sizes},
    )
    return Timeline(
        counts.count_videos(videos, by), methods, drawn=chosen or counts.leading_topics(videos)
    )


def _videos(runner: Runner, scope: Scope, by: str | None) -> pl.DataFrame:
    if not by or by in counts.FIELDS:
        return read_placed(runner, scope, by or None)
    videos = read_placed(runner, scope, "extra")
    return videos.with_columns(field=counts.own_column(videos["field"], by))


def _grouped(
    videos: pl.DataFrame, topics: pl.DataFrame, chosen: Sequence[str], settings: Settings | None
) -> pl.DataFrame:
    """Add the `group` that each video is counted in, and its `topic`: a name, or the group's."""
    topic, group = pl.col("topic_id"), pl.col("group")
    is_mined = pl.col("id").is_in(within(videos, settings)["id"].implode()) if settings else False
    marks = pl.col("corrected").list.join(" ")
    named = videos.join(
        topics.select(topic_id="id", topic="name", corrected="corrected"), on="topic_id", how="left"
    )
    return named.with_columns(
        group=pl.when("hidden")
        .then(pl.lit("hidden"))
        .when(topic.is_null())
        .then(pl.when(is_mined).then(pl.lit("unassigned")).otherwise(pl.lit("unmined")))
        .when(topic.is_in(chosen) if chosen else pl.lit(True))
        .then(pl.lit("topic"))
        .otherwise(pl.lit("other"))
    ).with_columns(
        topic_id=pl.when(group == "topic").then(topic),
        corrected=pl.when(group == "topic", marks != "").then(marks),
        topic=pl.coalesce(group.replace_strict(counts.GROUPS, return_dtype=pl.String), "topic"),
    )
