import pytest

from wvt_graph.mining.energy import Aging, Calendar, energies
from wvt_graph.mining.kinds import heat, hot_threshold, kind, status, waves

CALENDAR = Calendar(closed=9, window=10, thin=frozenset(), agings=[(0, Aging(1, 2))])


def support(digits):
    return {slot: float(digit) for slot, digit in enumerate(digits) if digit != " "}


@pytest.mark.parametrize(
    ("digits", "expected"),
    [
        ("  2952    ", "content-hot"),
        ("  2952   1", "content-hot"),
        ("5555555555", "content-hot"),
        ("62  51  4 ", "evolution-hot"),
        ("      1123", "potential-hot"),
    ],
)
def test_kind(digits, expected):
    assert kind(support(digits), CALENDAR, hot=False, dip_slots=1) == expected


def test_a_growing_topic_that_is_among_the_hottest_is_no_longer_small():
    assert kind(support("      1249"), CALENDAR, hot=True, dip_slots=1) == "content-hot"


def test_a_straggler_does_not_make_a_faded_giant_grow():
    faded = {0: 100.0, **dict.fromkeys(range(1, 10), 5.0)}

    assert status(faded, energies(faded, CALENDAR), CALENDAR) == "decaying"


def test_a_short_lull_is_no_dip():
    assert [waves(support("9 9   9"), dip_slots) for dip_slots in (1, 2, 4)] == [3, 2, 1]


@pytest.mark.parametrize(
    ("digits", "expected"),
    [
        ("         5", "new"),
        ("          5", "new"),
        ("        55", "growing"),
        ("       9 1", "decaying"),
        ("9        1", "decaying"),
        ("9         ", "dead"),
    ],
)
def test_status(digits, expected):
    topic = support(digits)
    assert status(topic, energies(topic, CALENDAR), CALENDAR) == expected


def test_heat_halves_with_each_slot_of_age():
    assert heat(support("9      4421"), CALENDAR) == 1 + 2 + 2 + 1


def test_the_topics_that_have_a_third_of_all_heat_are_hot():
    assert hot_threshold([0, 9, 8, 7, 6, 5, 1]) == 8
