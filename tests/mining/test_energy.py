import pytest
from hypothesis import given
from hypothesis import strategies as st

from wvt_graph.mining.energy import (
    PUBLISHED,
    Aging,
    Calendar,
    energies,
    fit_aging,
    thin_slots,
    vitality,
)


def calendar(closed, thin=(), window=10, agings=None):
    return Calendar(closed, window, frozenset(thin), agings or [(0, Aging(0.5, 1.0))])


def test_eq_12():
    assert [vitality(energy) for energy in (0, 0.1, 0.9)] == [0, 0.5, 0.9]


def test_eq_13_adds_the_gain_then_decays_and_stops_at_zero():
    assert energies({1: 6, 2: 1, 8: 4}, calendar(8)) == {1: 2, 2: 1.5, 3: 0.5, 4: 0, 8: 1}


def test_open_and_thin_slots_take_no_energy():
    assert energies({1: 6, 4: 2}, calendar(3, thin=[2])) == {1: 2, 2: 2, 3: 1, 4: 2}


def test_a_topic_silent_for_a_whole_window_has_no_energy_left():
    assert energies({1: 200}, calendar(9, window=2)) == {1: 99, 2: 98, 3: 0}


def test_each_slot_ages_by_the_rates_of_its_time():
    agings = [(1, Aging(1, 1)), (3, Aging(2, 0))]
    assert energies({0: 3, 2: 1, 3: 1}, calendar(3, agings=agings)) == {0: 2, 1: 1, 2: 1, 3: 3}


def test_the_fit_passes_through_both_points():
    # A fifth of the support of 10 is reached in the second slot, and 85% in the fourth.
    alpha, beta = fit_aging([{5: 1, 6: 1, 7: 4, 8: 3, 9: 1}])
    assert vitality(alpha * 0.2 * 10 - beta * 2) == pytest.approx(0.2)
    assert vitality(alpha * 0.85 * 10 - beta * 4) == pytest.approx(0.85)


def test_a_topic_with_a_long_tail_is_left_out_of_the_fit():
    assert fit_aging([{0: 5, 9: 5}]) == PUBLISHED


@given(st.dictionaries(st.integers(0, 30), st.floats(0.01, 100), min_size=1))
def test_fitted_rates_are_positive_and_energy_is_never_negative(support):
    aging = fit_aging([support])
    assert min(aging) > 0
    assert min(energies(support, calendar(30, agings=[(0, aging)])).values()) >= 0


def test_a_failed_pull_is_thin_but_a_small_corpus_is_not():
    assert thin_slots({0: 100, 1: 90, 2: 110, 3: 4, 5: 100, 6: 3}, closed=5) == {3, 4}
    assert thin_slots({0: 5, 1: 4, 3: 5}, closed=3) == set()
