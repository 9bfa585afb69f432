import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wvt_graph.sources.fields.counts import parse_counts, without_unknown


def count(cell):
    return parse_counts(pl.Series([cell], dtype=pl.String)).item()


@pytest.mark.parametrize(
    ("cell", "views"),
    [
        ("0", 0),
        ("5,369,385", 5_369_385),
        ("5.369.385", 5_369_385),
        ("53,69,385", 5_369_385),
        ("5\u202f369\u00a0385", 5_369_385),
        ("1.234", 1234),
        ("1,234.00", 1234),
        ("1234.0", 1234),
        ("1234.000", 1234),
        ("5.369385E+06", 5_369_385),
        ("1.2M", 1_200_000),
        ("1,2 M", 1_200_000),
        ("1.234M", 1_234_000),
        ("1,234K", 1_234_000),
        ("3.4k views", 3400),
        ("1.2万", 12_000),
        ("１２３", 123),
        ("No views", 0),
        ("15000000000", 15_000_000_000),
    ],
)
def test_counts_as_people_write_them(cell, views):
    assert count(cell) == views


@pytest.mark.parametrize("cell", ["many", "12.5", "-7", "1,23,4", "1e99", "9" * 19, "inf", "1 2"])
def test_what_is_no_count_is_not_read_as_one(cell):
    assert count(cell) is None


def test_unknown_is_not_zero():
    cells = pl.Series(["N/A", "NaN", "null", "-", "-1", "#N/A", "#DIV/0!", None, "0"])
    assert without_unknown(cells).to_list() == [None] * 8 + ["0"]


@given(st.integers(0, 2**63 - 1), st.sampled_from(["", ",", ".", " ", "'"]))
def test_any_grouping_of_any_count(views, mark):
    assert count(f"{views:,}".replace(",", mark)) == views


@given(st.text("0123456789.,e+- km٣²"))
def test_any_text_gives_a_count_or_nothing(cell):
    assert (count(cell) or 0) >= 0
