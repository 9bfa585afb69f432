"""Each topic's life, slot by slot, as the properties of its node."""

from collections.abc import Mapping, Sequence

import polars as pl

from wvt_graph.mining import kinds
from wvt_graph.mining.energy import Aging, Calendar, Support, energies, vitality
from wvt_graph.settings import Settings
from wvt_graph.slots import SlotGrid

_WINDOW_DAYS, _LEAST_WINDOW_SLOTS = 30, 3
_WIDEST, _THIN_FEED_VIDEOS = 3, 5_000
_DIP_DAYS = 2  # nights and single quiet days are no dips

SERIES = pl.Schema({"id": pl.String, "slot": pl.Int64, "size": pl.Int64, "support": pl.Float64})
_STATES = pl.Schema(
    {
        "id": pl.String,
        "energy": pl.Float64,
        "vitality": pl.Float64,
        "heat": pl.Float64,
        "outlook": pl.Float64,
        "status": pl.String,
        "kind": pl.String,
        "provisional": pl.Boolean,
    }
)


def window_slots(settings: Settings) -> int:
    return max(SlotGrid.of(settings).slots_in(settings.window or _WINDOW_DAYS), _LEAST_WINDOW_SLOTS)


def window_start(slot: int, volumes: Mapping[int, int], settings: Settings) -> int:
    """The first slot of the window that ends with `slot`, given each earlier slot's videos.

    Unless it is set, a thin feed's window is longer: a slow topic has too few videos in a month.
    """
    first = slot - window_slots(settings)
    earliest = first if settings.window else slot - _WIDEST * window_slots(settings)
    videos = sum(volumes.get(earlier, 0) for earlier in range(first, slot))
    while first > earliest and (videos := videos + volumes.get(first - 1, 0)) <= _THIN_FEED_VIDEOS:
        first -= 1
    return first


def chosen_aging(fitted: Aging, settings: Settings) -> Aging:
    """The user's alpha and beta, each where set."""
    return Aging(
        fitted.alpha if settings.alpha is None else settings.alpha,
        fitted.beta if settings.beta is None else settings.beta,
    )


def supports(series: pl.DataFrame) -> dict[str, Support]:
    """Each topic's support by slot, from SERIES."""
    by_topic: dict[str, dict[int, float]] = {}
    for topic, slot, support in series.select("id", "slot", "support").iter_rows():
        by_topic.setdefault(topic, {})[slot] = support
    return dict(by_topic)


def describe_lives(
    topics: pl.DataFrame,
    series: pl.DataFrame,
    calendar: Calendar,
    grid: SlotGrid,
    other_heats: Sequence[float] = (),
) -> pl.DataFrame:
    """Add to `topics` (id, focus) their state now, and their size, support and energy by slot.

    `other_heats` are those of the topics left out, against which these are judged hot too.
    """
    by_topic = supports(series)
    histories = {topic: energies(support, calendar) for topic, support in by_topic.items()}
    by_slot = pl.DataFrame(
        {
            "id": [topic for topic, history in histories.items() for _ in history],
            "slot": [slot for history in histories.values() for slot in history],
            "energy": [energy for history in histories.values() for energy in history.values()],
        },
        {"id": pl.String, "slot": pl.Int64, "energy": pl.Float64},
    ).join(series, on=["id", "slot"], how="left", maintain_order="left")
    lists = (
        by_slot.with_columns(start=grid.starts(by_slot["slot"]))
        .group_by("id")
        .agg(
            slot_starts="start",
            slot_sizes=pl.col("size").fill_null(0),
            slot_support=pl.col("support").fill_null(0),
            slot_energies="energy",
        )
    )
    focus = dict(topics.select("id", "focus").iter_rows())
    states = _states(by_topic, focus, histories, calendar, grid.slots_in(_DIP_DAYS), other_heats)
    return topics.join(states.join(lists, on="id"), on="id", maintain_order="left").with_columns(
        size=pl.col("slot_sizes").list.sum(),
        saliency=pl.col("focus") * pl.col("slot_support").list.sum(),
    )


def _states(
    by_topic: Mapping[str, Support],
    focus: Mapping[str, float],
    histories: Mapping[str, Mapping[int, float]],
    calendar: Calendar,
    dip_slots: int,
    other_heats: Sequence[float],
) -> pl.DataFrame:
    heats = {topic: focus[topic] * kinds.heat(by_topic[topic], calendar) for topic in by_topic}
    hot = kinds.hot_threshold([*heats.values(), *other_heats])
    rows = []
    for topic, support in by_topic.items():
        history = histories[topic]
        energy = history.get(calendar.closed + 1, history.get(calendar.closed, 0.0))
        rows.append(
            (
                topic,
                energy,
                vitality(energy),
                heats[topic],
                focus[topic] * kinds.outlook(support, calendar),
                kinds.status(support, history, calendar),
                kinds.kind(support, calendar, hot=heats[topic] >= hot, dip_slots=dip_slots),
                min(support) > calendar.closed,
            )
        )
    return pl.DataFrame(rows, _STATES, orient="row")
