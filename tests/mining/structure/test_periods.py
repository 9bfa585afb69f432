import numpy as np
import pytest

from wvt_graph.mining.structure.periods import bursty_periods, within


def days(uploads):
    return np.repeat(list(uploads), list(uploads.values()))


QUIET = dict.fromkeys(range(40), 2)


@pytest.mark.parametrize(
    ("uploads", "periods"),
    [
        (QUIET | {10: 20}, [[7, 13]]),
        (QUIET | {10: 20, 17: 20}, [[7, 20]]),  # windows that touch are one period
        (QUIET | {10: 20, 18: 20}, [[7, 13], [15, 21]]),
        (QUIET | {1: 20}, [[0, 4]]),
        ({0: 1, 19: 1}, [[0, 3], [16, 19]]),  # days without uploads lower the mean
        ({5: 1}, [[5, 5]]),
    ],
)
def test_a_period_spans_three_days_to_each_side_of_its_peaks(uploads, periods):
    assert bursty_periods(days(uploads)).tolist() == periods


def test_a_day_of_exactly_alpha_times_the_mean_is_a_peak():
    uploads = dict.fromkeys(range(20), 2) | {4: 3, 15: 4, 9: 1, 10: 1, 11: 1}
    assert bursty_periods(days(uploads)).tolist() == [[1, 7], [12, 18]]


def test_without_a_peak_alpha_is_lowered():
    assert bursty_periods(days(dict.fromkeys(range(40), 10) | {20: 14})).tolist() == [[17, 23]]
    assert bursty_periods(days(QUIET)).tolist() == [[0, 39]]


def test_both_ends_of_a_period_are_within_it():
    inside = within(np.array([1, 2, 4, 5, 8, 9]), np.array([[2, 4], [8, 8]]))
    assert inside.tolist() == [False, True, True, False, True, False]
