from dataclasses import replace
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import polars as pl
import pytest

from wvt_graph.briefing import selection
from wvt_graph.briefing.courses import DAY, Course, Stretch, Upload
from wvt_graph.briefing.memory import Mark, Memory
from wvt_graph.briefing.news import Desk
from wvt_graph.briefing.titles import Titles
from wvt_graph.briefing.turns import Background

END = datetime(2026, 3, 1, tzinfo=UTC)
STEADY = [40] * 21


def course(name, daily, older=0, channels=99, focus=1.0, title=""):
    """`daily` ends with the last day before END. Each day's videos are spread over it."""
    uploads = [
        Upload(
            END - DAY * (age + (at + 1) / (size + 1)),
            f"{name}{title}{age}-{at}",
            title.format(age=age, at=at),
            f"c{at % channels}",
            10,
            1.0,
        )
        for age, size in enumerate(reversed(daily))
        for at in range(size)
    ]
    return Course(sorted(uploads), name, name, len(uploads) + older, focus)


def joined(first, *others):
    """One topic, under the name of the first."""
    uploads = sorted(upload for one in (first, *others) for upload in one.uploads)
    return replace(first, uploads=uploads, size=sum(one.size for one in (first, *others)))


def told(story, news="new", until=END - DAY):
    anchors = [upload.id for upload in story.uploads if upload.time < until]
    return [Mark(until, until, anchors, [news] * len(anchors))]


def desk(*courses, rest=STEADY, marks=(), length=DAY, reach=2 * DAY, end=END):
    courses = [*courses, course("rest", rest, older=500)]
    placed = joined(*courses)
    texts = pl.Series([upload.title for upload in placed.uploads])
    background, titles = Background(placed, END - 60 * DAY), Titles(texts, placed, courses)
    return Desk(Stretch(end, length), reach, courses, background, titles, Memory(marks))


def news(*courses, **options):
    found = desk(*courses, **options).findings()
    return {one.course.id: one.news for one in found if one.course.id != "rest"}.get("t")


def headings(*courses, **options):
    found = desk(*courses, **options).findings()
    return [(one.news, one.course.phrase or one.course.name, len(one.uploads)) for one in found]


@pytest.mark.parametrize(
    ("daily", "older", "expected"),
    [
        ([6], 0, "new"),
        ([2], 0, None),
        ([1, 0, 1, 0, 1, 1, 1], 0, None),  # a trickle is no debut
        ([2, 2, 3], 0, "new"),
        ([60], 7, "new"),  # a few strays of long ago
        ([6], 30, "back"),
        ([3, 3], 30, "back"),
        ([3], 30, None),
        ([1] + [0] * 5 + [12], 30, "back"),
        ([3] * 14 + [14], 30, "rising"),
        ([3] * 14 + [7], 30, None),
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
    (found,) = desk(course("t", [4] * 20 + [24], 30), **noon).findings()
    assert (found.news, len(found.uploads), found.earlier) == ("rising", 12, [2] * 7)


def test_a_thin_pull_fades_nothing_and_a_wide_one_raises_nothing():
    assert news(course("t", [10] * 18 + [1] * 3, 30), rest=[80] * 18 + [8] * 3) is None
    assert news(course("t", [10] * 20 + [40], 30), rest=[80] * 20 + [320]) is None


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


def test_what_was_told_is_told_again_only_if_it_has_doubled():
    level, grown = course("t", [9, 14]), course("t", [9, 20])
    today = desk(level, marks=told(level))

    assert today.findings() == []
    assert [one.id for one in today.running([])] == ["t"]
    assert news(grown, marks=told(grown)) == "rising"
    assert news(grown, marks=told(grown, "rising", END)) is None


def test_a_level_story_does_not_rise_by_adding_up_its_days():
    level = course("t", [8, 8, 8])

    assert news(level, marks=told(level, until=END - 2 * DAY)) is None


def test_a_story_that_was_told_fades_whatever_its_focus():
    story = course("t", [20, 10, 6, 2, 1, 0], focus=0.05)

    assert news(story, marks=told(story, until=END - 5 * DAY)) == "fading"


def test_the_bar_rises_with_the_number_of_videos():
    small = course("t", [4])

    assert news(small) == "new"
    assert news(small, rest=[800] * 10) is None


@pytest.mark.parametrize("daily", [[3] * 14 + [14], [20, 10, 6, 2, 1, 0]])
def test_a_format_that_swells_or_ebbs_with_no_words_of_its_own_is_no_news(daily):
    format_ = course("t", daily, 300, focus=0.02, title="Official trailer {age}x{at}")

    assert news(format_, course("other", STEADY, title="Official trailer")) is None


def test_a_story_within_a_format_is_told_by_its_own_words_and_videos_and_once():
    format_ = course("Official trailer", [30] * 14, 300, focus=0.02, title="Official trailer")
    story = course("story", [6], title="Tide of Ashes | Official trailer {at}")
    old_story = course("story", [6, 1], title="Tide of Ashes | Official trailer {at}")

    assert headings(joined(format_, story)) == [("new", "Tide of Ashes", 6)]
    assert headings(joined(format_, old_story), marks=told(old_story)) == []


def test_yesterdays_story_is_not_told_again_in_another_spelling():
    story = course("t", [20, 2], title="Skyrunner")
    variant = course("", [3, 3], title="Sky sprinter")

    assert headings(joined(story, variant), marks=told(story)) == []


def test_a_name_that_misses_the_story_gives_way_unless_it_is_the_analysts():
    stale = joined(
        course("Love", [1] * 9, 40, title="Love"), course("", [12], title="Harbour fire")
    )

    assert headings(stale) == [("new", "Harbour fire", 12)]
    assert headings(replace(stale, renamed=True)) == [("rising", "Love", 13)]


def test_a_sequel_is_not_told_under_the_name_of_the_game_before_it():
    sequel = course("", [12], title="Starfall Exodus")
    series = joined(course("Starfall Odyssey", [1] + [0] * 6, 90, title="Starfall Odyssey"), sequel)

    assert headings(series) == [("new", "Starfall Exodus", 12)]


def test_a_name_holds_though_titles_leave_out_its_grammar():
    story = course("Tide and Ashes", [9], title="Tide & Ashes")

    assert headings(story) == [("new", "Tide and Ashes", 9)]


def test_a_story_in_two_topics_is_told_once():
    parts = [
        course(name, [size], focus=0, title="Harbour fire")
        for name, size in zip("ab", (9, 6), strict=True)
    ]

    assert headings(*parts) == [("new", "Harbour fire", 9)]


def test_the_days_date_and_a_weekly_show_are_no_bursts():
    dated = course("t", [20] * 14, 300, focus=0.02, title="Evening news, March {age}")
    weekly = course("weekly", [0, 0, 0, 0, 0, 0, 20] * 2, title="Sunday quiz")

    assert headings(joined(dated, weekly)) == []


def test_an_angle_is_what_the_titles_add_to_the_name():
    game = course("Starfall", [1, 0] * 7, 90, title="Starfall")
    today = desk(joined(game, course("", [12], title="Starfall | Winter Siege is here{at}")))
    (found,) = today.findings()

    assert (found.course.phrase, selection.angles(found, today.titles)) == (None, ["Winter Siege"])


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


def test_the_videos_shown_are_no_strays_and_come_from_different_channels():
    story = course("t", [1, 0, 0, 8], channels=4)
    stray, *others = story.uploads
    viral = others[0]._replace(views=999, score=0.1)
    today = desk(replace(story, uploads=[stray._replace(score=0.1), viral, *others[1:]]))
    (found,) = today.findings()

    top = selection.top_videos(selection.typical(found, today.titles))

    assert top == [upload.id for upload in others[1:4]]
    assert selection.first_video(found) == others[1].id
