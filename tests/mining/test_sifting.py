import random

import numpy as np
import polars as pl
import pytest
from scipy.sparse import csr_array

from tests.mining.corpora import coverage, frame, mined, nonsense, partition, placed
from tests.mining.replay import Replay
from wvt_graph.mining.default.sifting import Posts
from wvt_graph.mining.default.words import Words

NAMES = [nonsense(random.Random(seed), 1) for seed in range(24)]


def stream(names=NAMES, words=12, mentions=8):
    """For each name, the reports of one story, and more posts that only mention the name."""
    rng, posts = random.Random(99), []
    for name in names:
        story = f"{name} {nonsense(rng, 3)}"
        posts += coverage(story, range(6), 2, name) + coverage(name, range(6), mentions, "mention")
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
    ids=["short titles", "tagged videos", "subjects that take over the feed"],
)
def test_elsewhere_a_name_is_evidence_enough(videos):
    assert mentions_in_topics(videos) == 1


def test_a_stream_of_mentions_alone_has_no_topic():
    assert mined(stream().filter(label="mention")).topics.is_empty()


def test_where_most_posts_tell_a_story_a_name_is_evidence_enough():
    assert mentions_in_topics(stream(mentions=1)) > 0.9


def test_a_subject_that_takes_over_a_sifted_feed_stays_whole():
    rng = random.Random(1)
    posts = coverage("Quillon", [3], each=150)
    crisis = frame(post | {"title": f"Quillon {nonsense(rng, 12)}"} for post in posts)
    videos = pl.concat([stream(), crisis]).sort("published_at", "id")
    topics = placed(videos, mined(videos))
    assert topics.filter(label="mention")["topic"].is_null().all()
    assert topics.filter(label="Quillon")["topic"].unique().drop_nulls().len() == 1
    assert topics.filter(label="Quillon")["topic"].null_count() == 0


def test_the_repeats_of_a_headline_share_one_voice():
    rows = [[9, 8, 7, 6, 1, 0], [9, 8, 7, 6, 0, 2], [9, 8, 7, 0, 1, 2]]
    posts = Posts.of(Words(np.ones(6), csr_array(np.array(rows, np.float32))))
    assert posts.voices.tolist() == [0.5, 0.5, 1]


def test_a_word_is_worth_less_in_a_long_post():
    rows = [[3, 4, 0], [3, 0, (25**2 - 3**2) ** 0.5]]  # of lengths 5 and 25
    posts = Posts.of(Words(np.ones(3), csr_array(np.array(rows, np.float32))))
    worth = posts.words.evidence.toarray()[:, 0]
    assert worth == pytest.approx([3 * (20 / 10) ** 0.2, 3 * (20 / 30) ** 0.2])
