import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.mining.structure.stories import burst, frame, showing
from wvt_graph.mining.sparse import matrix
from wvt_graph.mining.structure.features import text_vectors
from wvt_graph.mining.structure.groups import Groups
from wvt_graph.mining.structure.neighbours import nearness, neighbours
from wvt_graph.mining.structure.results import Results


def weights_of(videos, video):
    results = Results.of(frame(videos), showing(), "UTC")
    row = text_vectors(results).toarray()[results.videos["id"].index_of(video)]
    return dict(zip(results.vocabulary.spell(np.arange(len(row))), row, strict=True))


def test_a_word_weighs_most_if_several_channels_use_it_at_one_time():
    videos = [
        *burst("first", 0, "query, flood, recipe, logo", 1, channel="studio"),
        *burst("flood", 0, "query, flood", 4),
        *(burst(f"recipe{week}", 7 * week, "query, recipe", 1)[0] for week in range(1, 5)),
        *burst("logo", 0, "query, logo", 4, channel="studio"),
    ]
    weights = weights_of(videos, "first-0")
    assert weights["flood"] > 2 * weights["recipe"] > 2 * weights["query"] > weights["logo"] == 0


def test_nearness_halves_in_half_a_day():
    assert nearness(np.array([0, -0.5, 4.5])).tolist() == [1, 0.5, 0.1]


def test_neighbours_found_block_by_block_are_those_of_a_full_comparison():
    random = np.random.default_rng(0)
    times, dense = np.sort(random.uniform(0, 100, 1700)), random.uniform(0.5, 1, (1700, 3))
    full = dense @ dense.T * nearness(times[:, None] - times) * (1 - np.eye(1700))
    near = neighbours(matrix(*dense.nonzero(), dense.ravel(), dense.shape), times, 2).toarray()
    assert np.array_equal(near.argmax(axis=1), full.argmax(axis=1))
    assert near.sum(axis=1) == pytest.approx(np.sort(full)[:, -2:].sum(axis=1), rel=1e-5)


@given(st.integers(0, 1000))
def test_cohesion_and_likeness_leave_each_video_out_of_its_own_comparison(seed):
    dense = np.random.default_rng(seed).uniform(0.1, 1, (7, 4))
    vectors, alike = matrix(*dense.nonzero(), dense.ravel(), dense.shape), dense @ dense.T
    groups = Groups.of(np.array([5, 5, 5, 2, 2, 2, 1]), vectors, np.arange(7.0), 3)
    assert groups.labels.tolist() == [0, 0, 0, 1, 1, 1, -1]
    assert groups.cohesion[0] == pytest.approx(alike[[0, 0, 1], [1, 2, 2]].mean(), rel=1e-4)
    likeness = groups.likeness(vectors, np.array([0, 0]), np.array([0, 1]))
    assert likeness == pytest.approx([alike[0, 1:3].mean(), alike[0, 3:6].mean()], rel=1e-4)
