import numpy as np
import polars as pl
import pytest

from tests.mining.reference import analyse
from wvt_graph.mining.corpus import Events
from wvt_graph.mining.linking import densify
from wvt_graph.mining.sparse import matrix
from wvt_graph.mining.trajectories import extract_trajectories, main_paths

LINKS = {"source": pl.Int64, "target": pl.Int64, "weight": pl.Float64}


def subgraphs(slots, links):
    return analyse(pl.DataFrame({"event": range(len(slots)), "slot": slots}), links, 0.5)


def extracted(popularity, slots, links):
    slots = np.array(slots)
    numbers = extract_trajectories(
        np.array(popularity), slots, links, subgraphs(slots, links).components
    )
    return sorted(np.flatnonzero(numbers == number).tolist() for number in set(numbers))


def best_path(popularity, weights, left):
    """Eq. 10, by trying every path."""
    paths = [(popularity[event], [event]) for event in left]
    for saliency, path in paths:
        onward = (
            (event, weights[path[-1], event]) for event in left if (path[-1], event) in weights
        )
        paths += [(saliency + popularity[event] + w, [*path, event]) for event, w in onward]
    return max(paths)[1]


@pytest.mark.parametrize("seed", range(30))
def test_paths_equal_brute_force(seed):
    rng = np.random.default_rng(seed)
    slots, popularity = rng.integers(5, size=12), rng.random(12)
    pairs = np.argwhere((slots[:, None] < slots) & (rng.random((12, 12)) < 0.4)).tolist()
    weights = {(source, target): rng.random() for source, target in pairs}
    links = pl.DataFrame([(*pair, w) for pair, w in weights.items()], LINKS, orient="row")
    left, expected = set(range(12)), []
    while left:
        expected.append(sorted(best_path(popularity, weights, left)))
        left -= set(expected[-1])
    assert extracted(popularity, slots, links) == sorted(expected)
    on_path, steps = main_paths(popularity, slots, links, np.zeros(12, int))
    assert np.flatnonzero(on_path).tolist() == expected[0]
    assert len(steps) == len(expected[0]) - 1


def test_equal_paths_are_all_taken():
    rows = [(source, target, 0.5) for source in (0, 1) for target in (2, 3)]
    links = pl.DataFrame(rows, LINKS, orient="row")
    assert extracted([1.0] * 4, [0, 0, 1, 1], links) == [[0, 2], [1, 3]]


def test_a_false_link_between_two_chains_leaves_two_topics():
    """Fig. 7(a)."""
    rows = [(0, 1, 0.9), (1, 2, 0.9), (3, 4, 0.9), (4, 5, 0.9), (3, 1, 0.1), (1, 5, 0.1)]
    links = pl.DataFrame(rows, LINKS, orient="row")
    assert extracted([1.0] * 6, [0, 1, 2] * 2, links) == [[0, 1, 2], [3, 4, 5]]


def test_densification_makes_one_trajectory_of_a_sparse_topic():
    """Fig. 7(b) and (c)."""
    slots, identity = np.arange(3), matrix(range(3), range(3), 1, (3, 3))
    links = pl.DataFrame([(0, 1, 0.9), (0, 2, 0.7)], LINKS, orient="row")
    links = links.with_columns(text="weight", visual=pl.lit(None, pl.Float64), densified=False)
    candidates = subgraphs(slots, links).candidates
    dense = densify(Events(slots, identity, identity), links, candidates, None, 0.8)
    assert extracted([1.0] * 3, slots, links) == [[0, 1], [2]]
    assert dense.filter("densified")["source", "target", "weight"].rows() == [(1, 2, 0.7)]
    assert extracted([1.0] * 3, slots, dense) == [[0, 1, 2]]
