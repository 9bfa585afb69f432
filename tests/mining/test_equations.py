"""Eq. 1 to 8 on cases small enough to work out by hand."""

import numpy as np
import polars as pl
import pytest
from scipy.sparse import csr_array

from wvt_graph.mining.corpus import Events
from wvt_graph.mining.default.weighting import coherence
from wvt_graph.mining.linking import LinkRule, link_events
from wvt_graph.mining.paper.bursts import bursty_tags, tag_trajectories
from wvt_graph.mining.paper.events import assign_videos, cluster_tags, density, inverted_video_index
from wvt_graph.mining.popularity import view_weights
from wvt_graph.mining.sparse import unit_rows
from wvt_graph.model import COPIES, Footage


def sparse(rows):
    return csr_array(np.array(rows, np.float32))


def test_a_trajectory_counts_videos_by_slot():
    counts = tag_trajectories(sparse([[1, 0], [1, 1], [1, 0]]), np.array([4, 4, 9]))
    assert counts.rows() == [(0, 4, 2), (0, 9, 1), (1, 4, 1)]


@pytest.mark.parametrize("seed", range(5))
def test_peaks_are_three_deviations_above_their_window(seed):
    rng = np.random.default_rng(seed)
    counts = rng.poisson(0.4, (20, 40)) * rng.integers(1, 6, (20, 40))
    counts[0] = 2
    tags, slots = np.nonzero(counts)
    trajectories = pl.DataFrame({"tag": tags, "slot": slots, "videos": counts[tags, slots]})
    windows = [
        counts[tag, max(slot - 10, 0) : slot + 11] for tag, slot in zip(tags, slots, strict=True)
    ]
    bars = np.array([w.mean() + 3 * w.std() - 1e-9 if w.std() else np.inf for w in windows])
    expected = trajectories.filter(counts[tags, slots] >= bars)["tag", "slot"]
    assert len(expected)
    assert bursty_tags(trajectories, 0, 39).equals(expected)


def test_the_inverted_index_holds_view_weights():
    index = inverted_video_index(
        sparse([[1, 1, 0], [0, 1, 1]]), np.array([1, 0.25]), np.array([1, 2])
    )
    assert index.toarray().tolist() == [[1, 0.25], [0, 0.25]]


def test_k_is_the_one_of_least_density():
    index = sparse([[1, 1, 0, 0], [1, 0, 0, 0], [0, 0, 1, 1], [0, 0, 0, 1]])
    first, second, third, fourth = cluster_tags(index)
    assert first == second != third == fourth
    assert density(sparse([[1, 0], [0, 2], [3, 0]])) == pytest.approx(1 / 3)


def test_a_video_needs_three_of_a_clusters_tags():
    videos = sparse([[1, 1, 1, 0, 1], [1, 1, 0, 0, 1]])
    assert assign_videos(sparse([[1, 1, 1, 1, 0]]), videos).toarray().tolist() == [[0.75, 0]]


@pytest.mark.parametrize(
    ("method", "weights"), [("paper", [0, 0.2, 1, 0.2]), ("default", [1 / 3, 0.5, 2 / 3, 0.5])]
)
def test_views_count_against_their_own_platform(method, weights):
    videos = pl.DataFrame({"views": [0, 3, 15, None, 10**9], "platform": [*"aaaa", "b"]})
    assert view_weights(videos, method)[:4].tolist() == pytest.approx(weights)
    assert view_weights(videos.with_columns(views=None), method).min() >= 0.5


def two_events():
    vectors, members = sparse([[1, 1, 0], [0, 1, 1]]), sparse([[1, 1, 0, 0, 0], [0, 0, 1, 1, 1]])
    return Events(np.array([0, 40]), unit_rows(vectors), members)


def test_popularity_adds_up_the_members():
    assert two_events().popularity(np.array([1, 0.5, 0.25, 0, 0])).tolist() == [1.5, 0.25]


@pytest.mark.parametrize(
    ("seen", "copies", "visual", "weight"),
    [
        ([1, 1, 1, 1, 1], [(2, 0)], 0.5, 0.8 * 0.5 + 0.2 * 0.5),
        ([1, 1, 1, 1, 1], [], 0, 0.8 * 0.5),
        ([1, 1, 1, 1, 1], [(2, 0), (3, 0), (4, 1)], 1, 0.8 * 0.5 + 0.2),
        ([1, 0, 1, 1, 1], [(2, 0)], 1, 0.8 * 0.5 + 0.2),
        ([0, 0, 1, 1, 1], [], None, 0.5),
    ],
)
def test_a_link_blends_text_and_footage(seen, copies, visual, weight):
    footage = Footage(pl.Series(seen).cast(bool), pl.DataFrame(copies, COPIES, orient="row"))
    (link,) = link_events(two_events(), LinkRule(0, 0.5), footage, 0.8).to_dicts()
    assert (link["text"], link["visual"], link["weight"]) == (0.5, visual, pytest.approx(weight))


def test_coherence_leaves_out_the_term_itself():
    videos = sparse([[1, 1, 0, 0], [1, 1, 0, 0], [0, 0, 1, 1], [1, 0, 1, 0]])
    assert coherence(videos, unit_rows(videos)) == pytest.approx([0.5 / 3, 0.5, 0, 0], abs=1e-6)
