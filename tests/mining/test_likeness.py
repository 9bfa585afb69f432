import numpy as np
import pytest

from tests.mining.corpora import coverage, found, frame, noise
from wvt_graph.mining.corpus import Corpus
from wvt_graph.mining.default.timing import Timing
from wvt_graph.mining.default.weighting import Fields
from wvt_graph.mining.default.words import Words
from wvt_graph.mining.sparse import matrix
from wvt_graph.settings import Settings
from wvt_graph.text.vocabulary import Vocabulary


def words_of(*titles):
    rows = coverage("", range(len(titles)), each=1)
    videos = frame(row | {"title": title} for row, title in zip(rows, titles, strict=True))
    vocabulary = Vocabulary.of(videos)
    return Words.of(vocabulary, Fields.of(vocabulary, len(videos)))


def test_a_word_is_worth_its_surprise():
    words = words_of("quillon", "quillon", *["zorblat"] * 6)
    assert words.evidence.sum(axis=1) == pytest.approx([np.log(4)] * 2 + [np.log(8 / 6)] * 6)


def test_the_words_of_a_set_phrase_are_worth_less_than_two():
    words = words_of(*["quillon marrowgate"] * 5, *["zorblat"] * 5)
    foretold = (5 - 1) / (5 + 5)
    assert words.evidence.sum(axis=1)[0] == pytest.approx(2 * np.log(2) * (1 - 0.375 * foretold))


def test_a_word_that_half_a_group_has_anchors_it_a_quarter_as_much():
    words = words_of("quillon | zorblat", "quillon", "zorblat", "vastrel")
    members = matrix([0, 0], [0, 1], 0.5, (1, 4))
    assert words.held(members, np.arange(4), np.zeros(4, int)) == pytest.approx([1, 0.8, 0.2, 0])


def test_a_video_is_on_time_while_its_group_is_hot():
    videos = frame(noise(), coverage("Quillon", [15], each=20))
    groups = np.where(videos["label"].is_null(), -1, 0)
    timing = Timing.of(Corpus.of(videos, Settings()), groups)
    early, during = timing.lift(np.array([0, np.flatnonzero(groups == 0)[10]]), np.zeros(2, int))
    assert early < 0.2 < 4 < during


def test_two_angles_join_if_the_name_that_they_share_is_theirs_alone():
    angles = "Quillon, scanner, airport", "Quillon, lawsuit, governor"
    stories = [coverage(angle, range(9), label=angle.split()[-1]) for angle in angles]
    assert found(frame(noise(each=40), *stories)) == [["airport", "governor"]]
