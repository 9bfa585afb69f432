from dataclasses import replace

import polars as pl
import pytest

from wvt_graph.mining.alerting import Course, Part, Quality, turns
from wvt_graph.mining.backtest import backtest
from wvt_graph.mining.energy import Aging, Calendar
from wvt_graph.mining.returns import match_returns
from wvt_graph.settings import Settings

CALENDAR = Calendar(closed=9, window=10, thin=frozenset(), agings=[(0, Aging(0.5, 0.1))])
CLEAR, LOOSE, FORMAT = Quality(0.05, 0.8), Quality(0.05, 0.5), Quality(0.01, 0.8)
STEADY = Course({8: 6, 9: 6}, {8: 1, 9: 0.2}, 0.1, CLEAR, CLEAR, "growing", "growing", 6, [], {})


def told(settings=None, **changes):
    found = turns(replace(STEADY, **changes), CALENDAR, settings or Settings())
    return [(turn.kind, turn.reason) for turn in found]


@pytest.mark.parametrize(
    ("changes", "kinds"),
    [
        ({}, []),
        ({"size_before": 4}, ["new"]),
        ({"size_before": 4, "last_alerts": {"new": 2}}, []),
        ({"size_before": 0, "sizes": {9: 4}}, []),
        ({"sizes": {8: 6, 9: 12}}, ["recommended"]),
        ({"sizes": {8: 6, 9: 12}, "quality": FORMAT}, []),
        ({"size_before": 4, "quality": LOOSE}, []),
        ({"size_before": 4, "quality": Quality(0.5, 0.5)}, ["new"]),
        ({"quality_before": LOOSE}, ["new"]),
        ({"quality_before": FORMAT}, ["new"]),
        ({"quality_before": LOOSE, "sizes": {1: 50, 8: 6, 9: 6}, "size_before": 56}, []),
        ({"sizes": {8: 6, 9: 12}, "last_alerts": {"recommended": 8}}, []),
        ({"sizes": {1: 6, 9: 3}, "status_before": "dead"}, ["revived"]),
        ({"sizes": {1: 6, 9: 1}, "status_before": "dead"}, []),
        ({"sizes": {1: 6, 8: 1, 9: 3}, "last_alerts": {"dead": 4}}, ["revived"]),
        ({"status": "dead", "sizes": {1: 6}}, ["dead"]),
        ({"status": "dead", "sizes": {1: 6}, "last_alerts": {"dead": 4}}, []),
        ({"status": "dead", "sizes": {1: 6}, "last_alerts": {"dead": 2, "revived": 4}}, ["dead"]),
        ({"absorbed": [Part("a", "Small", 2), Part("b", "Large", 5)]}, ["merged"]),
    ],
)
def test_turns(changes, kinds):
    assert [kind for kind, _ in told(**changes)] == kinds


def test_step_7c_compares_vitality_before_the_decay():
    # F(0.1 + 0.5 * 0.2) - F(0.1) = 2/3 - 1/2
    assert told(Settings(theta=0.16)) == [("recommended", "vitality rose from 0.50 to 0.67")]
    assert told(Settings(theta=0.17)) == []


def test_a_return_is_told_by_its_leading_terms():
    new = pl.DataFrame(
        {"id": ["a", "b"], "terms": [["Rail Strike", "vote"], ["Storm Ada", "rail"]]}
    )
    dead = pl.DataFrame(
        {"id": ["x", "y"], "terms": [["rail strike", "talks"], ["Storm Bo", "coast", "ferry"]]}
    )
    assert match_returns(new, dead) == {"a": "x"}


def test_the_backtest_judges_picks_by_the_slots_after_them():
    picks = pl.DataFrame(
        [(0, "living", 0, "a"), (0, "living", 1, "b"), (0, "grown", 0, "b"), (0, "new", 0, "a"),
         (0, "promising", 0, "a"), (0, "recommended", 0, "a"), (3, "recommended", 0, "b")],
        ["slot", "rule", "rank", "id"],
        orient="row",
    )  # fmt: skip
    lives = pl.DataFrame(
        {"id": list("aabb"), "slot": [0, 1, 0, 1], "energy": [1, 2, 5, 4], "saliency": [1, 2, 9, 0]}
    )
    test = backtest(picks, lives, 3, pl.DataFrame({"id": ["a", "b"], "sound": [True, False]}))

    assert (test.recommended.picked, test.recommended.precision) == (1, 1)
    assert (test.grew.precision, test.living.precision) == (0, 0.5)
    assert (test.top_ten_by_outlook, test.top_ten_by_growth) == (1, 0)
    assert (test.new_precision, test.old_precision) == (1, 0)
