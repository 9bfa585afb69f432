import numpy as np
import polars as pl
import pytest

from tests.mining.corpora import SUBJECTS, coverage, frame, noise, partition, three_subjects
from tests.mining.replay import Replay
from wvt_graph.mining.routing import carry_over, extend, inherit_numbers
from wvt_graph.settings import Settings


def test_a_replay_finds_the_subjects_and_never_moves_an_event():
    videos = three_subjects()
    replay = Replay(videos).run()
    assert partition(videos, replay.topics()) == sorted([subject] for subject in SUBJECTS)
    assert ((replay.topics() >= 0) == videos["label"].is_not_null().to_numpy()).all()
    assert replay.moves == 0


def test_a_slow_topic_picks_up_its_earlier_videos():
    videos = frame(noise(), coverage(SUBJECTS[0], [1, 7, 13, 19], 1))
    assert (Replay(videos).run().topics() >= 0).sum() == 4


def test_the_papers_method_reports_a_burst_in_the_newest_slot():
    burst = coverage("Zorblat", [36, 37], tags=["zorblat", "festival", "lanterns"])
    videos = frame(noise(range(45), 1), burst)
    assert partition(videos, Replay(videos, Settings(method="paper")).run().topics()) == [
        ["Zorblat"]
    ]


@pytest.fixture
def midway():
    replay = Replay(three_subjects())
    *past, newest = np.unique(replay.slots)[:3].tolist()
    for slot in past:
        replay.take(slot)
    return replay, newest


def test_an_open_slot_changes_nothing_stored(midway):
    replay, newest = midway
    found, stored, _ = replay.peek(newest, settle=False)
    new = found.events.filter(pl.col("event") >= len(stored))
    assert found.events["topic"].head(len(stored)).to_list() == [0] * len(stored)
    assert set(new["slot"]) == {newest}
    assert set(found.memberships["event"]) == set(new["event"])
    assert set(found.links["target"]) <= set(new["event"])
    assert len(found.topics) == 2


def test_the_cache_changes_no_result_and_holds_only_the_window(midway):
    replay, newest = midway
    replay.cache[b"stale"] = None
    cached = replay.peek(newest)[0]
    assert len(replay.cache) == 3
    replay.cache = None
    assert all(
        map(pl.DataFrame.equals, vars(cached).values(), vars(replay.peek(newest)[0]).values())
    )


def test_an_earlier_number_goes_to_the_group_with_most_of_it():
    groups, earlier = np.array([0, 1, 1, 2, -1]), np.array([4, 4, 4, -1, 3])
    assert inherit_numbers(groups, earlier).tolist() == [5, 4, 4, 6, -1]


@pytest.mark.parametrize(("slot", "topic"), [(9, 0), (0, 1)])
def test_only_an_active_topic_merges_into_a_larger_one(slot, topic):
    earlier, slots = np.array([1] * 3 + [0] * 5), np.array([slot] * 3 + [9] * 5)
    assert carry_over(np.zeros(8, int), earlier, earlier, slots).tolist() == [topic] * 3 + [0] * 5


@pytest.mark.parametrize(("drawn", "goes_on"), [(0, False), (1, False), (4, True)])
def test_an_open_slots_group_starts_a_topic_unless_it_shares_more_than_strays(drawn, goes_on):
    earlier = np.array([0] * 12 + [-1] * 11)
    groups = np.array([0] * (12 - drawn) + [1] * (drawn + 10) + [-1])

    assert extend(groups, earlier).tolist() == [0] * 12 + [0 if goes_on else 2] * 10 + [-1]
