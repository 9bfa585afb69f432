from datetime import UTC, datetime, timedelta, timezone

import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.sources.samples import utc
from wvt_graph.errors import InputError
from wvt_graph.sources import ReadOptions
from wvt_graph.sources.fields.times import parse_times

moments = st.datetimes(datetime(1990, 1, 1), datetime(2099, 12, 30), timezones=st.just(UTC))  # noqa: DTZ001


def parse(*cells, **options):
    times, date_only = parse_times(pl.Series(cells, dtype=pl.String), ReadOptions(**options))
    return list(zip(times, date_only, strict=True))


@pytest.mark.parametrize(
    "cell",
    [
        "2026-01-13T18:00:00Z",
        "2026-01-13T18:00:00.999Z",
        "2026-01-13 18:00",
        "2026-01-13T23:30:00+05:30",
        "2026-01-13T13:00:00-0500",
        "2026-01-13 18:00:00 UTC",
        "2026/01/13 19:00:00 +01",
        "20260113T180000Z",
        "20260113180000",
        "1768327200",
        "1768327200.5",
        "1768327200123",
        "46035.75",
        "13/01/2026 18:00",
        "1/13/26 6:00 PM",
        "Jan 13, 2026, 6:00:00\u202fPM",
        "Tue, 13 Jan 2026 18:00:00 GMT",
        "Tue Jan 13 18:00:00 +0000 2026",
    ],
)
def test_times(cell):
    assert parse(cell) == [(utc(2026, 1, 13, 18), False)]


@pytest.mark.parametrize(
    "cell",
    [
        *("2026-01-13", "20260113", "2026/1/13", "46035", "13/01/2026", "13.01.2026", "01-13-2026"),
        *("13 Jan 2026", "13-Jan-26", "January 13th, 2026", "2026年1月13日", "2026-01-13 00:00:00"),
    ],
)
def test_days(cell):
    assert parse(cell) == [(utc(2026, 1, 13), True)]


@pytest.mark.parametrize(
    "cell",
    [
        *("2 days ago", "2026", "2026-02-30", "12:00", "0", "1.76833E+12", "26-01-13", "1e400"),
        *("2026-01-13 18:00 EST", "2026-01-13T25:00:00Z", "0001-01-01T00:00:00+05:00"),
    ],
)
def test_what_is_no_time_is_not_guessed(cell):
    assert parse(cell) == [(None, False)]


def test_the_zone_applies_only_where_none_is_named():
    cells = "2026-01-13 18:00", "2026-01-13", "2026-01-13T18:00:00Z"
    assert parse(*cells, timezone="America/New_York") == [
        (utc(2026, 1, 13, 23), False),
        (utc(2026, 1, 13, 5), True),
        (utc(2026, 1, 13, 18), False),
    ]


def test_a_day_whose_midnight_the_clocks_skip_keeps_its_day():
    assert parse("2018-11-04", timezone="America/Sao_Paulo") == [(utc(2018, 11, 4, 3), True)]


def test_midnight_among_other_times_is_a_time():
    assert parse("2026-01-13 00:00:00", "2026-01-13 09:00:00")[0] == (utc(2026, 1, 13), False)


def test_one_clear_date_settles_its_column():
    assert parse("01/02/2026", "13/02/2026")[0][0] == utc(2026, 2, 1)
    assert parse("01/02/2026", "02/13/2026")[0][0] == utc(2026, 1, 2)


@pytest.mark.parametrize("others", [["03/04/2026"], ["13/02/2026", "02/13/2026"]])
def test_an_unclear_column_is_refused_until_the_option_settles_it(others):
    with pytest.raises(InputError, match="--dates dmy"):
        parse("01/02/2026", *others)
    assert parse("01/02/2026", *others, dates="mdy")[0][0] == utc(2026, 1, 2)


def test_one_unclear_cell_costs_only_itself():
    found = parse("2026-01-13", "2026-01-14", "01/02/2026")
    assert [time for time, _ in found] == [utc(2026, 1, 13), utc(2026, 1, 14), None]


@given(moments, st.integers(-12 * 60, 14 * 60))
def test_every_spelling_of_an_instant_agrees(moment, offset):
    local = moment.astimezone(timezone(timedelta(minutes=offset)))
    whole = moment.replace(microsecond=0)
    cells = [
        local.isoformat(),
        f"{local:%d/%m/%Y %I:%M:%S %p %z}",
        f"{local:%a, %d %b %Y %H:%M:%S %z}",
        f"{whole.timestamp():.0f}",
        f"{whole.timestamp() * 1000:.0f}",
    ]
    assert parse(*cells, dates="dmy") == [(whole, False)] * len(cells)


@given(st.text("0123456789-/:. TZ+janpm٣", max_size=25))
def test_any_text_gives_a_time_or_nothing(cell):
    ((time, _),) = parse(cell, dates="dmy")
    assert time is None or time.microsecond == 0
