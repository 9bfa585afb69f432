"""Raises the alerts of a slot that has just closed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import polars as pl

from wvt_graph.jobs.monitoring.continuity import Continuity
from wvt_graph.mining.alerting import Course, Part, Quality, turns
from wvt_graph.mining.energy import Calendar, energies
from wvt_graph.mining.identity import derive_ids
from wvt_graph.mining.kinds import status
from wvt_graph.mining.lives import supports
from wvt_graph.settings import Settings
from wvt_graph.slots import SlotGrid
from wvt_graph.store.graph import Runner
from wvt_graph.text.words import search_tokens

_TOP_VIDEOS = 3
_PROMISING = 10


@dataclass(frozen=True)
class Audience:
    """Every alert is stored. These say which are reported, and whether a webhook is to get them."""

    follow: Sequence[Sequence[str]] | None  # the words of each followed term
    send: bool

    def cares_about(self, words: Sequence[str]) -> bool:
        return self.follow is None or any(set(term) <= set(words) for term in self.follow)


def raise_alerts(
    runner: Runner,
    topics: pl.DataFrame,
    series: pl.DataFrame,
    members: pl.DataFrame,
    carried: Continuity,
    calendar: Calendar,
    settings: Settings,
    audience: Audience,
) -> list[str]:
    """Store the slot's alerts, and return the ids of those to report, weightiest first."""
    grid, slot = SlotGrid.of(settings), calendar.closed
    found = [
        {"topic_id": topic_id, **turn._asdict()}
        for topic_id, course in _courses(topics, series, carried, calendar)
        for turn in turns(course, calendar, settings)
    ]
    if not found:
        return []
    about = topics.select("terms", topic_id="id", topic="name", weight="heat")
    alerts = (
        pl.DataFrame(found)
        .join(about, on="topic_id")
        .join(_top_videos(members, grid), on="topic_id", how="left")
        .sort("weight", "topic_id", "kind", "other", descending=[True, False, False, False])
    )
    seeds = alerts.select(pl.concat_str(pl.lit(slot), "kind", "topic_id", "other")).to_series()
    text = alerts["topic"] + " " + alerts["terms"].list.join(" ")
    rows = alerts.drop("terms", "other").with_columns(
        pl.col("videos").fill_null([]),
        id=pl.Series(derive_ids("a", seeds)),
        words=search_tokens(text).list.unique(maintain_order=True),
        slot=slot,
    )
    stored: list[dict[str, Any]] = rows.to_dicts()
    followed = [row for row in stored if audience.cares_about(row["words"])]
    for row in stored:
        row |= {"slot_start": grid.start(slot), "slot_end": grid.start(slot + 1)}
    for row in followed:
        row["delivery"] = "pending" if audience.send else None
    runner.run("write/alerts", alerts=stored)
    return [row["id"] for row in followed]


def record_picks(
    runner: Runner, topics: pl.DataFrame, series: pl.DataFrame, calendar: Calendar
) -> None:
    """Note what each rule would have picked in this slot, for `wvt evaluate --monitoring`."""
    alpha, beta = calendar.aging(calendar.closed)
    gain = alpha * pl.col("support") - (beta if calendar.decays(calendar.closed) else 0)
    grown = series.filter(gain > 0, slot=calendar.closed).join(topics["id", "focus"], on="id")
    grown = grown.sort(pl.col("support") * pl.col("focus"), "id", descending=True)
    living = topics.filter(pl.col("status") != "dead")
    promising = living.sort("outlook", "id", descending=True)
    runner.run(
        "write/slot_picks",
        slot=calendar.closed,
        living=living["id"].to_list(),
        grown=grown["id"].to_list(),
        promising=promising["id"].head(_PROMISING).to_list(),
    )


def _courses(
    topics: pl.DataFrame, series: pl.DataFrame, carried: Continuity, calendar: Calendar
) -> Iterator[tuple[str, Course]]:
    yesterday = replace(calendar, closed=calendar.closed - 1)
    before = supports(carried.stored_series.filter(pl.col("slot") <= yesterday.closed))
    now, sizes = supports(series), supports(series.with_columns(support="size"))
    totals = dict(carried.stored_series.group_by("id").agg(pl.sum("size")).iter_rows())
    stored = carried.stored.rows_by_key("id", named=True, unique=True)
    absorbed: dict[str | None, list[Part]] = {}
    for old, heir in carried.lineage.retired.items():
        absorbed.setdefault(heir, []).append(Part(old, stored[old]["name"], totals.get(old, 0)))

    for topic, state, *quality in topics.select("id", "status", *Quality._fields).iter_rows():
        past, parts = before.get(topic), absorbed.get(topic, [])
        history = energies(past, yesterday) if past else {}
        origins = [topic, carried.lineage.splits.get(topic), *(part.id for part in parts)]
        known = stored.get(topic)
        alerts = sorted(known["alerts"] if known else (), key=lambda alert: alert["slot"])
        yield (
            topic,
            Course(
                sizes={slot: int(size) for slot, size in sizes[topic].items()},
                support=now[topic],
                energy_before=history.get(yesterday.closed, 0.0),
                quality=Quality(*quality),
                quality_before=Quality(*(map(known.get, Quality._fields) if known else quality)),
                status=state,
                status_before=status(past, history, yesterday) if past else None,
                size_before=max(totals.get(origin, 0) for origin in origins),
                absorbed=parts,
                last_alerts={alert["kind"]: alert["slot"] for alert in alerts},
            ),
        )


def _top_videos(members: pl.DataFrame, grid: SlotGrid) -> pl.DataFrame:
    """The most viewed videos of each topic's latest slots."""
    order = [grid.slot(pl.col("published_at")), pl.col("views").fill_null(0), pl.col("id")]
    ranked = members.sort(order, descending=True)
    return ranked.group_by("topic_id").agg(videos=pl.col("id").head(_TOP_VIDEOS))
