from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from wvt_graph.briefing import selection
from wvt_graph.briefing.courses import DAY, Course, Stretch, Upload
from wvt_graph.briefing.news import Desk, Told

END = datetime(2026, 3, 1, tzinfo=UTC)
STEADY = [40] * 21


def course(name, daily, older=0, channels=99, focus=1.0):
    """`daily` ends with the last day before END. Each day's videos are spread over it."""
    uploads = [
        Upload(
            END - DAY * (age + (at + 1) / (size + 1)),
            f"{name}{age}-{at}",
            f"c{at % channels}",
            10,
            1.0,
        )
        for age, size in enumerate(reversed(daily))
        for at in range(size)
    ]
    return Course(sorted(uploads), name, name, len(uploads) + older, focus)


def desk(*courses, rest=STEADY, told=None, length=DAY, reach=2 * DAY, end=END):
    courses = [*courses, course("rest", rest, older=500)]
    placed = Course(sorted(upload for one in courses for upload in one.uploads))
    return Desk(Stretch(end, length), reach, courses, placed, END - 60 * DAY, told or {})


def news(*courses, **options):
    found = desk(*courses, **options).findings()
    return {one.course.id: one.news for one in found if one.course.id != "rest"}.get("t")


@pytest.mark.parametrize(
    ("daily", "older", "expected"),
    [
        ([6], 0, "new"),
        ([4], 0, None),
        ([1, 2, 3], 0, "new"),
        ([60], 7, "new"),  # a few strays of long ago
        ([6], 30, "back"),
        ([2, 3], 30, "back"),
        ([1] + [0] * 5 + [12], 30, "back"),
        ([3] * 14 + [12], 30, "rising"),
        ([3] * 14 + [5], 30, None),
        ([10] * 21, 30, None),
        ([0, 0, 0, 0, 0, 0, 12] * 3, 30, None),  # a weekly show, on its day
        ([0, 0, 0, 12, 0, 0, 0] * 3, 30, None),  # and three days later
        ([20, 10, 6, 2, 1, 0], 0, "fading"),
        ([20, 10, 6, 2, 1, 0, 0], 0, None),  # it was fading yesterday
        ([3, 3, 0, 0, 0], 30, None),  # too small to miss
    ],
)
def test_a_course_is_news_or_not(daily, older, expected):
    assert news(course("t", daily, older)) == expected


def test_a_part_of_a_day_is_compared_with_the_same_hours():
    noon = {"end": END - DAY / 2, "length": DAY / 2, "reach": timedelta()}

    assert news(course("t", [20] * 21, 30), **noon) is None
    (found,) = desk(course("t", [4] * 20 + [20], 30), **noon).findings()
    assert (found.news, found.course.count(found.stretch), found.usual) == ("rising", 10, 2)


def test_a_thin_pull_fades_nothing_and_a_wide_one_raises_nothing():
    assert news(course("t", [10] * 18 + [1] * 3, 30), rest=[80] * 18 + [8] * 3) is None
    assert news(course("t", [4] * 20 + [12], 30), rest=[80] * 20 + [240]) is None


def test_a_story_that_fills_the_corpus_still_rises():
    assert news(course("t", [5] * 20 + [50], 30), rest=[]) == "rising"


def test_one_channel_is_no_news_unless_there_are_no_others():
    assert news(course("t", [30], channels=1)) is None
    assert news(course("t", [30], channels=1), rest=[]) == "new"


def test_videos_that_came_late_are_still_news():
    late = course("t", [9, 0])

    assert news(late) == "new"
    assert news(late, reach=timedelta()) is None


def test_a_return_that_began_just_before_the_period_is_a_return():
    assert news(course("t", [3, 8], 30), reach=timedelta()) == "back"


def test_what_was_told_is_told_again_only_if_it_has_grown():
    told = {"t": Told("new", END - DAY)}
    level = desk(course("t", [9, 10]), told=told)

    assert level.findings() == []
    assert [one.id for one in level.running([])] == ["t"]
    assert news(course("t", [9, 20]), told=told) == "rising"
    assert news(course("t", [9, 20]), told={"t": Told("rising", END)}) is None


def test_days_follow_the_wall_clock():
    morning = Stretch(datetime(2026, 3, 30, 7, tzinfo=ZoneInfo("Europe/Paris")), DAY)

    assert {one.start.hour for one in morning.earlier()} == {7}


def test_the_page_has_the_weightiest_and_the_best_of_each_kind():
    news = [course(f"new{size}", [size]) for size in (30, 20, 10)]
    format_ = course("format", [30], focus=0.1)
    findings = desk(*news, format_, course("back", [5], 30)).findings()

    in_full, others = selection.split_findings(findings, 3)

    assert [one.course.id for one in in_full] == ["new30", "new20", "back"]
    assert [one.course.id for one in others] == ["new10", "format"]


def test_weak_news_does_not_pad_the_page():
    weak = [course(f"weak{n}", [5], focus=0.2) for n in range(9)]

    in_full, others = selection.split_findings(desk(*weak).findings(), 8)

    assert (len(in_full), len(others)) == (3, 6)


def test_top_videos_fit_the_topic_and_come_from_different_channels():
    rows = [
        ("stray", "a", 999, 0.1),
        ("b1", "b", 9, 0.9),
        ("b2", "b", 8, 0.9),
        ("c", "c", None, 0.9),
    ]

    assert selection.top_videos([Upload(END, *row) for row in rows]) == ["b1", "c", "stray"]
