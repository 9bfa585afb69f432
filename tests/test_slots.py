from datetime import UTC, datetime, timedelta

import polars as pl
from hypothesis import given
from hypothesis import strategies as st

from wvt_graph.settings import Settings
from wvt_graph.slots import SlotGrid


def grid(slot="3d", timezone="UTC"):
    return SlotGrid.of(Settings(slot=slot, timezone=timezone))


def test_slots_are_half_open_and_counted_from_1970():
    boundary = datetime(1970, 1, 4, tzinfo=UTC)
    assert grid().slot_at(boundary) == 1
    assert grid().slot_at(boundary - timedelta(seconds=1)) == 0
    assert grid().slot_at(datetime(1969, 12, 31, tzinfo=UTC)) == -1


def test_days_and_months_start_at_local_midnight_all_year():
    summer = datetime(2026, 7, 15, 12, tzinfo=UTC)
    days, months = grid("1d", "Europe/Paris"), grid("1mo", "Europe/Paris")
    assert days.start(days.slot_at(summer)) == datetime(2026, 7, 14, 22, tzinfo=UTC)
    assert months.start(months.slot_at(summer) + 6) == datetime(2026, 12, 31, 23, tzinfo=UTC)


@given(
    st.integers(0, 2 * 10**9),
    st.sampled_from(["5h", "1d", "3d", "1w", "1mo"]),
    st.sampled_from(["UTC", "Asia/Kolkata", "America/New_York"]),
)
def test_a_time_lies_within_its_slot(seconds, slot, timezone):
    time, slots = datetime.fromtimestamp(seconds, UTC), grid(slot, timezone)
    number = slots.slot_at(time)
    assert slots.start(number) <= time < slots.start(number + 1)


def test_a_video_dated_in_the_future_closes_no_slot():
    times = pl.Series([datetime(2020, 1, 10, tzinfo=UTC), datetime(2999, 1, 1, tzinfo=UTC)])
    days = grid("1d")
    assert days.start(days.last_closed(times)) == datetime(2020, 1, 9, tzinfo=UTC)
    assert days.last_closed(times.tail(1)) is None
    until = datetime(2020, 1, 5, tzinfo=UTC)
    assert days.start(days.last_closed(times, until) + 1) == until
