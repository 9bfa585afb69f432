import random

import polars as pl
import pytest

from tests.mining.corpora import coverage, frame, mined, nonsense, partition, placed
from tests.mining.replay import Replay
from wvt_graph.mining.default import sifting

NAMES = [nonsense(random.Random(seed), 1) for seed in range(12)]


@pytest.fixture(autouse=True)
def small_crowds(monkeypatch):
    monkeypatch.setattr(sifting, "_CROWD_VIDEOS", 100)
    monkeypatch.setattr(sifting, "_CROWD_SUBJECTS", 8)


def stream(names=NAMES, words=12):
    """For each name, the reports of one story, and as many posts that only mention the name."""
    rng, posts = random.Random(99), []
    for name in names:
        story = f"{name} {nonsense(rng, 3)}"
        posts += coverage(story, range(6), label=name) + coverage(name, range(6), label="mention")
    return frame(post | {"title": f"{post['title']} {nonsense(rng, words)}"} for post in posts)


def mentions_in_topics(videos):
    return placed(videos, mined(videos)).filter(label="mention")["topic"].is_not_null().mean()


def test_a_post_that_only_mentions_a_subject_is_in_no_topic():
    videos = stream()
    topics = placed(videos, mined(videos))["topic"]
    assert partition(videos, topics) == sorted([name] for name in NAMES)
    assert topics.is_null().to_list() == (videos["label"] == "mention").to_list()


def test_a_replay_sifts_too():
    videos = stream()
    assert partition(videos, Replay(videos).run().topics()) == sorted([name] for name in NAMES)


@pytest.mark.parametrize(
    "videos",
    [stream(words=0), stream().with_columns(tags=pl.concat_list("id")), stream(NAMES[:3])],
    ids=["short titles", "tagged videos", "few subjects"],
)
def test_elsewhere_a_name_is_evidence_enough(videos):
    assert mentions_in_topics(videos) == 1


def test_a_stream_of_mentions_alone_has_no_topic():
    assert mined(stream().filter(label="mention")).topics.is_empty()
