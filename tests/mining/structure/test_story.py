from datetime import date

import numpy as np
import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.generated_story import generate
from benchmarks.structure import evaluate, labelled_sets, ours
from tests.mining.structure.stories import burst, groups, ids, showing, tell

SEMI = burst("semi", 0, "World Cup: Spain vs Chile")
OTHER_SEMI = burst("other", 0.02, "World Cup: Ghana vs Japan")
FINAL = burst("final", 4, "World Cup: Spain vs Peru", 9)


def test_events_of_one_day_are_told_apart_and_lead_to_the_next():
    story = tell(SEMI + OTHER_SEMI + FINAL)
    assert groups(story) == [ids(SEMI), ids(OTHER_SEMI), ids(FINAL)]
    semi, _, final = story.events
    assert "Spain vs Peru" in final.name
    assert final.terms[:2] == ["Peru", "Spain"]
    assert [final.start, final.peak, final.end] == [FINAL[at]["published_at"] for at in (0, 4, 8)]
    assert (story.arrows[-1].source, story.arrows[-1].target) == (semi.id, final.id)


@pytest.mark.parametrize("count", [3, 8, 120])
def test_peaks_months_apart_stay_apart_even_with_the_same_words(count):
    peaks = [burst(f"peak{day}", day, "Official trailer", count) for day in (0, 70, 200)]
    assert groups(tell([video for peak in peaks for video in peak])) == list(map(ids, peaks))


def test_the_series_of_two_channels_make_no_event():
    series = [
        burst(f"{channel}{day}", day, f"World Cup gameplay {channel}", 1, channel=channel)[0]
        for channel in ("alpha", "beta")
        for day in range(0, 200, 2)
    ]
    assert groups(tell(FINAL + series)) == [ids(FINAL)]


def test_the_videos_of_one_channel_have_events_too():
    videos = [video | {"channel": "sport"} for video in SEMI + FINAL]
    assert groups(tell(videos)) == [ids(SEMI), ids(FINAL)]


def test_footage_brings_in_videos_whose_words_say_nothing():
    untitled = burst("untitled", 4.1, "", 2)
    shows = showing(goal=ids(FINAL[:4] + untitled), cup=ids(FINAL[:2]))
    assert groups(tell(SEMI + FINAL + untitled, shows, signals="text"))[-1] == ids(FINAL)
    final = tell(SEMI + FINAL + untitled, shows).events[-1]
    assert set(final.videos) == ids(FINAL + untitled)
    assert [(one.picture, one.videos) for one in final.keyframes] == [
        ("goal.jpg", 6),
        ("cup.jpg", 2),
    ]


def test_days_are_those_of_the_time_zone():
    story = tell(SEMI, timezone="America/Sao_Paulo")
    assert story.uploads == {date(2025, 12, 31): 3, date(2026, 1, 1): 3}


@pytest.mark.parametrize("method", ["default", "paper"])
def test_the_order_of_the_rows_does_not_matter(method):
    videos = generate(300, 8, 30)
    shuffled = videos.sample(fraction=1, shuffle=True, seed=1)
    assert tell(videos, method=method) == tell(shuffled, method=method)


def test_the_grouping_does_not_depend_on_where_days_begin():
    videos = generate(300, 8, 30)
    shifted = videos.with_columns(pl.col("published_at") + pl.duration(days=400, hours=11))
    assert groups(tell(videos)) == groups(tell(shifted))


@pytest.mark.parametrize(
    ("results", "events", "days"), [(60, 3, 10), (300, 6, 0.01), (1500, 3, 100), (1500, 40, 90)]
)
def test_one_set_of_defaults_finds_events_of_any_size_and_pace(results, events, days):
    videos = generate(results, events, days)
    assert evaluate(videos, ours(videos)).f > 0.85


def test_real_searches_reach_the_targets(shared):
    sets = labelled_sets(shared / "data")
    scores = {name: evaluate(videos, ours(videos)) for name, videos in sets.items()}
    means = np.mean([(one.f, one.precision, one.recall) for one in scores.values()], axis=0)
    assert all(means >= [0.8, 0.75, 0.75])
    assert scores["search-world-cup-2026"].f >= 0.8


RECORDS = st.tuples(
    st.sampled_from([0, 0.5, 300]),
    st.sampled_from(["", "de", "red fox", "red fox runs", "大雨 警報", "!"]),
    st.sampled_from([[], ["fox"], ["a", "b"]]),
    st.sampled_from([None, "one", "two"]),
    st.sampled_from(["", "scene", "other"]),
    st.integers(1, 4),
)


@settings(max_examples=40)
@given(
    st.lists(RECORDS, min_size=1, max_size=5),
    st.sampled_from(["default", "paper"]),
    st.sampled_from(["text", "visual", "both"]),
)
def test_any_few_results_give_a_whole_story(records, method, signals):
    videos, clusters = [], {}
    for number, (day, title, tags, channel, cluster, count) in enumerate(records):
        videos += burst(number, day, title, count, tags=tags, channel=channel)
        clusters.setdefault(cluster, set()).update(ids(videos[-count:]) if cluster else ())
    story = tell(videos, showing(**clusters), method, signals)
    primary = [video for event in story.events for video in event.videos]
    assert sorted(primary + story.other_videos) == sorted(ids(videos))
    assert all(event.name and event.videos and event.size >= 3 for event in story.events)
    peaks = {event.id: event.peak for event in story.events}
    assert list(peaks.values()) == sorted(peaks.values())
    assert all(peaks[arrow.source] <= peaks[arrow.target] for arrow in story.arrows)
