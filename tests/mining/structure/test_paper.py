from math import log

import numpy as np
import pytest
from scipy.sparse import csr_array

from tests.mining.structure.stories import burst, groups, ids, showing, tell
from wvt_graph.mining.structure.paper import text_events, trajectories, visual_events


def sets(*rows, videos):
    return csr_array([[float(video in row) for video in range(videos)] for row in rows])


def members(events):
    return sorted(np.flatnonzero(row).tolist() for row in events.toarray() if row.any())


def test_a_pattern_is_the_transitive_closure_of_co_occurring_words():
    # The first word and the third have a coefficient of 2/6, and each has 3/5 with the second.
    words = sets({0, 1, 2, 3}, {1, 2, 3, 4}, {2, 3, 4, 5}, {5, 6, 7}, videos=8)
    events = text_events(words)
    assert members(events) == [[1, 2, 3, 4]]
    assert events.data == pytest.approx([2 / 3, 1, 1, 2 / 3])


def test_a_trajectory_is_df_idf_by_day():
    series = trajectories(sets({0, 1, 4}, videos=6), np.array([7, 7, 7, 7, 9, 9]))
    assert series.toarray()[0] == pytest.approx([2 / 4 * log(6 / 3), 1 / 2 * log(6 / 3)])


def test_clusters_with_close_trajectories_form_one_event():
    clusters = sets({0, 1}, {2, 3}, {4, 5, 6}, {7}, videos=8)
    events = visual_events(csr_array(clusters.T), np.array([0, 0, 0, 0, 1, 1, 1, 1]))
    assert members(events) == [[0, 1, 2, 3], [4, 5, 6]]


SUBJECTS = ["torch relay", "mascot parade", "water cube", "gold medal", "bird nest"]
BURSTS = [burst(title, day, f"beijing olympics {title}") for day, title in enumerate(SUBJECTS)]
VIDEOS = [video for videos in BURSTS for video in videos]


def test_the_words_of_the_query_chain_nothing_together():
    story = tell(VIDEOS, method="paper")
    assert groups(story) == list(map(ids, BURSTS))
    assert [set(event.terms[:2]) for event in story.events] == [set(s.split()) for s in SUBJECTS]


def test_videos_outside_the_bursty_period_are_in_no_event():
    daily = [burst(f"day{day}", day, "", 1)[0] for day in range(30)]
    late = burst("late", 25, "beijing olympics torch relay", 1)
    story = tell([*VIDEOS, *daily, *late], method="paper")
    assert set(story.other_videos) == ids(daily + late)


def test_a_text_event_and_a_visual_event_of_the_same_videos_merge():
    untitled = burst("untitled", 0.5, "", 1)
    untitled += burst("far", 30, "", 1)  # makes every day of the bursts a peak
    shows = showing(flame=ids(BURSTS[0][1:] + untitled[:1]))
    found = {
        signals: groups(tell(VIDEOS + untitled, shows, "paper", signals))
        for signals in ("text", "visual", "both")
    }
    assert found["text"] == list(map(ids, BURSTS))
    assert found["visual"] == [ids(BURSTS[0][1:] + untitled[:1])]
    assert found["both"] == [ids(BURSTS[0] + untitled[:1]), *found["text"][1:]]


def test_a_video_in_two_events_has_one_primary_event():
    story = tell(VIDEOS + burst("both", 1, "torch relay and gold medal", 1), method="paper")
    assert [event.size for event in story.events] == [7, 6, 6, 7, 6]
    assert sum("both-0" in event.videos for event in story.events) == 1
    assert sum("both-0" in event.shared_videos for event in story.events) == 1
