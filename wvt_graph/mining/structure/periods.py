"""Bursty period detection: the days around those on which uploads peak."""

import numpy as np

from wvt_graph.mining.sparse import Flags, Ints

ALPHA = 1.5  # a peak has this many times the mean day's uploads
WINDOW_DAYS = 3  # W
_ALPHA_STEP = 0.25


def bursty_periods(days: Ints) -> Ints:
    """Rows of first and last day: the union of R_j = [t_j - W, t_j + W] over the peaks t_j.

    Day j is a peak if |V_j| >= α Σ|V_k| / n. Where none is, α is lowered until one is.
    """
    distinct, uploads = np.unique(days, return_counts=True)
    mean, alpha = len(days) / (distinct[-1] - distinct[0] + 1), ALPHA
    while uploads.max() < alpha * mean:
        alpha -= _ALPHA_STEP
    peaks = distinct[uploads >= alpha * mean]
    runs = np.split(peaks, np.flatnonzero(np.diff(peaks) > 2 * WINDOW_DAYS + 1) + 1)
    periods = np.array([(run[0] - WINDOW_DAYS, run[-1] + WINDOW_DAYS) for run in runs])
    return np.asarray(periods.clip(distinct[0], distinct[-1]))


def within(days: Ints, periods: Ints) -> Flags:
    latest = np.searchsorted(periods[:, 0], days, side="right") - 1
    return np.asarray((latest >= 0) & (days <= periods[latest, 1]))
