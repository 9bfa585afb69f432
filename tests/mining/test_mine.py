import os
import subprocess
import sys
from datetime import UTC, datetime

import polars as pl
import pytest

from benchmarks.ablation import mean_f
from tests.mining.corpora import (
    SUBJECTS,
    coverage,
    footage_shared_within,
    found,
    frame,
    mined,
    noise,
    placed,
    three_subjects,
)
from wvt_graph import model
from wvt_graph.sources import read_labels, read_videos

APART = sorted([subject] for subject in SUBJECTS)
METHODS = pytest.mark.parametrize("method", ["default", "paper"])
NO_TAGS = pl.lit([], model.TEXTS)


def tagged():
    """Two subjects whose tags burst in one slot each, amid three months of other videos."""
    first = coverage("Zorblat", [30, 31], tags=["zorblat", "festival", "lanterns"])
    second = coverage("Quillon", [60, 61], tags=["quillon", "storm", "landfall"])
    return frame(noise(range(90), 1), first, second)


@pytest.mark.parametrize("slot", ["1h", "1d", "3d", "1mo"])
def test_subjects_are_found_whole_at_any_slot_length(slot):
    videos = three_subjects()
    rows = placed(videos, mined(videos, slot=slot))
    assert found(videos, slot=slot) == APART
    assert rows["topic"].is_null().to_list() == rows["label"].is_null().to_list()


@pytest.mark.parametrize("column", ["views", "channel"])
def test_a_missing_column_changes_no_topic(column):
    videos = three_subjects().with_columns(pl.lit(None, model.VIDEOS[column]).alias(column))
    assert found(videos) == APART


def test_a_video_dated_1970_changes_no_topic():
    stray = coverage("", [0], 1)[0] | {"published_at": datetime(1970, 1, 1, tzinfo=UTC)}
    assert found(pl.concat([frame([stray]), three_subjects()])) == APART


def test_a_subject_that_returns_after_months_is_one_topic():
    videos = frame(noise(range(120), 2), coverage("Zorblat Festival", [3, 4, 5, 110, 111, 112]))
    assert found(videos) == [["Zorblat Festival"]]


def test_detail_parts_two_sides_of_one_subject():
    sides = [f"Marrowgate {side}" for side in ("Recount", "Debate")]
    videos = frame(noise(), *(coverage(side, range(5, 15)) for side in sides))
    assert found(videos, detail=0.25) == [sorted(sides)]
    assert found(videos, detail=4) == sorted([side] for side in sides)


@METHODS
@pytest.mark.parametrize("size", [0, 1, 2])
def test_too_few_videos_give_no_topic(method, size):
    assert mined(three_subjects().head(size), method=method).topics.is_empty()


@METHODS
def test_videos_without_words_give_no_topic(method):
    videos = three_subjects().with_columns(title=pl.lit("🔥"), tags=NO_TAGS)
    assert mined(videos, method=method).events.is_empty()


def test_the_papers_method_finds_bursts_of_tags():
    assert found(tagged(), method="paper") == [["Quillon"], ["Zorblat"]]


@METHODS
def test_the_tables_fit_together(method):
    videos = tagged() if method == "paper" else three_subjects()
    grouping = mined(videos, method=method)
    events, links, members = grouping.events, grouping.links, grouping.memberships
    slots = dict(events.select("event", "slot").iter_rows())
    assert (events.schema, links.schema) == (model.EVENTS, model.LINKS)
    assert (members.schema, grouping.topics.schema) == (model.MEMBERSHIPS, model.TOPICS)
    assert dict(members.group_by("event").len().iter_rows()) == dict(
        events["event", "size"].iter_rows()
    )
    assert (members.group_by("video").agg(pl.sum("primary"))["primary"] == 1).all()
    assert all(slots[source] < slots[target] for source, target in links["source", "target"].rows())
    assert set(events["topic"].drop_nulls()) == set(grouping.topics["topic"])
    assert len(grouping.steps) == events["on_path"].sum() - len(grouping.topics)
    assert grouping.steps.join(links, on=["source", "target", "weight"], how="anti").is_empty()


def test_a_topics_path_runs_through_each_of_its_slots():
    events = mined(three_subjects()).events
    assert (events.group_by("topic", "slot").agg(pl.sum("on_path"))["on_path"] == 1).all()


def test_topics_and_their_reasons_are_in_the_words_people_wrote():
    videos = three_subjects()
    grouping = mined(videos)
    assert sorted(grouping.topics["name"]) == sorted(SUBJECTS)
    rows = placed(videos, grouping).drop_nulls("topic")
    assert rows["terms"].list.first().to_list() == rows["label"].to_list()
    assert set(grouping.links["terms"].list.first()) == set(SUBJECTS)


def test_an_events_tags_are_weighted_by_its_share_of_videos():
    videos = frame(noise(), coverage("Zorblat", [3], 3, tags=["Zorblat", " FÊTE "]))
    assert mined(videos).event_tags["tag", "weight"].rows() == [("zorblat", 1), ("fête", 1)]


def test_a_format_with_a_weekly_rhythm_is_no_subject():
    fridays = coverage("Official Video", range(1, 84, 7), each=12)
    weekdays = coverage("Official Video", range(84), each=1)
    topics = mined(frame(noise(range(84)), fridays, weekdays)).topics
    assert topics.filter(name="Official Video")["focus"].item() < 0.05


def test_a_format_and_a_channels_routine_have_less_focus_than_a_subject():
    routine = [video | {"channel": "one"} for video in coverage("Gardening Diary", range(8, 14))]
    steady = coverage("Official Trailer", range(30), 1)
    topics = mined(frame(noise(), routine, steady, coverage(SUBJECTS[0], range(8, 14)))).topics
    focus = dict(topics["name", "focus"].iter_rows())
    assert focus[SUBJECTS[0]] > 4 * max(focus["Gardening Diary"], focus["Official Trailer"])


def test_footage_joins_what_text_splits():
    names = "Quillon Hurricane", "Ураган Квиллон"
    videos = frame(noise(), *(coverage(name, range(6, 14)) for name in names))
    footage = footage_shared_within(videos, names)
    assert found(videos) == found(videos, footage, gamma=1) == [[name] for name in names]
    assert found(videos, footage) == [list(names)]


def test_footage_parts_what_text_joins():
    names, words = ("Basketball", "Football"), "Score, Goal, Foul, Match"
    days = [6, 7, 8, 12, 13, 14, 18, 19, 20]
    first = coverage(f"{words}, {names[0]}", days, label=names[0])
    second = coverage(f"{words}, {names[1]}", [day + 3 for day in days], label=names[1])
    videos = frame(noise(), first, second)
    footage = footage_shared_within(videos, names[:1], names[1:])
    assert found(videos) == [list(names)]
    assert found(videos, footage) == [[name] for name in names]


def test_footage_brings_in_a_video_with_a_useless_title():
    videos = frame(noise(), coverage(SUBJECTS[0], range(3, 9)), coverage("", [20], 1, "copy"))
    footage = footage_shared_within(videos, [SUBJECTS[0], "copy"])
    rows = placed(videos, mined(videos, footage))
    assert found(videos, footage) == [[SUBJECTS[0], "copy"]]
    assert rows.filter("by_footage")["label"].to_list() == ["copy"]


def test_media_that_shares_nothing_changes_no_topic():
    videos = three_subjects()
    assert found(videos, footage_shared_within(videos)) == APART


def test_the_result_is_the_same_on_any_threads_and_loads_no_scikit_learn():
    script = (
        "import sys; from tests.mining.corpora import *; g = mined(three_subjects());"
        "print([table.rows() for table in vars(g).values()], 'sklearn' in sys.modules)"
    )
    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", script],
            env=os.environ | dict.fromkeys(("POLARS_MAX_THREADS", "PYTHONHASHSEED"), threads),
        )
        for threads in ("1", "4")
    }
    assert len(outputs) == 1
    assert outputs.pop().endswith(b"False\n")


@pytest.mark.parametrize("name", ["youtube-winter", "stories-2011"])
def test_quality_on_real_sets(shared, name):
    videos = read_videos([shared / "data" / f"{name}.videos.jsonl.gz"]).videos
    labels = read_labels(shared / "data" / f"{name}.labels.csv")
    assert mean_f(videos.join(labels, on="id").sort("published_at", "id")) >= 0.8
