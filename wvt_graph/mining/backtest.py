"""Judges what monitoring picked in each slot by what happened next."""

import polars as pl

from wvt_graph.records.summaries import Backtest, Rule

_TOP = 10
_AHEAD = 3


def backtest(
    picks: pl.DataFrame, lives: pl.DataFrame, closed: int, sound: pl.DataFrame | None
) -> Backtest:
    """`picks` has slot, rule, rank and id; `lives` has id, slot, energy and saliency.

    `sound` (id, sound) says which topics agree with the user's labels.
    """
    judged = _with_outcome(picks.filter(pl.col("slot") < closed), lives)
    gains = _gains(picks.filter(pl.col("slot") + _AHEAD <= closed), lives)
    new = picks.filter(rule="new")
    old = picks.filter(rule="grown").join(new, on=["slot", "id"], how="anti")
    return Backtest(
        slots=picks["slot"].n_unique(),
        recommended=_rule(judged, "recommended"),
        grew=_rule(judged, "grown"),
        living=_rule(judged, "living"),
        top_ten_by_outlook=_top_ten(gains, "promising"),
        top_ten_by_growth=_top_ten(gains, "grown"),
        new_precision=None if sound is None else _mean(new.join(sound, on="id")["sound"]),
        old_precision=None if sound is None else _mean(old.join(sound, on="id")["sound"]),
    )


def _with_outcome(picks: pl.DataFrame, lives: pl.DataFrame) -> pl.DataFrame:
    """The paper's test: did the topic's energy rise in the next slot?"""
    following = lives.select("id", pl.col("slot") - 1, next="energy")
    joined = picks.join(lives, ["id", "slot"], "left").join(following, ["id", "slot"], "left")
    return joined.with_columns(rose=pl.col("next").fill_null(0) > pl.col("energy").fill_null(0))


def _rule(judged: pl.DataFrame, rule: str) -> Rule:
    rose = judged.filter(rule=rule)["rose"]
    return Rule(picked=len(rose), precision=_mean(rose))


def _gains(picks: pl.DataFrame, lives: pl.DataFrame) -> pl.DataFrame:
    """The picks, each marked if it was among the living topics that then gained most."""
    ahead = lives.with_columns(slot=pl.int_ranges(pl.col("slot") - _AHEAD, "slot")).explode("slot")
    gains = ahead.group_by("id", "slot").agg(gain=pl.sum("saliency").round(6))
    living = picks.filter(rule="living").select("slot", "id").unique().join(gains, ["id", "slot"])
    best = living.filter(pl.col("gain") > 0).sort("gain", "id", descending=True)
    best = best.group_by("slot").head(_TOP).select("slot", "id", best=True)
    return picks.join(best, on=["slot", "id"], how="left")


def _top_ten(gains: pl.DataFrame, rule: str) -> float | None:
    best = gains.filter("best").unique(["slot", "id"])
    hits = gains.filter("best", pl.col("rank") < _TOP, rule=rule).unique(["slot", "id"])
    return hits.height / best.height if best.height else None


def _mean(flags: pl.Series) -> float | None:
    return float(flags.sum()) / len(flags) if len(flags) else None
