"""Subgraphs and densification candidates in Cypher, and the paths that follow from them."""

import numpy as np
import polars as pl
import pytest
from polars.testing import assert_frame_equal

from tests.mining import reference
from wvt_graph.mining.trajectories import extract_trajectories
from wvt_graph.store.draft import Draft


def tables(slots, links):
    events = pl.DataFrame({"event": range(len(slots)), "slot": slots})
    schema = {"source": pl.Int64, "target": pl.Int64, "weight": pl.Float64}
    return events, pl.DataFrame(links, schema, orient="row")


def paths(slots, links, components):
    labels = extract_trajectories(np.ones(len(slots)), np.array(slots), links, components)
    return sorted(np.flatnonzero(labels == label).tolist() for label in np.unique(labels))


@pytest.mark.parametrize("seed", range(8))
def test_cypher_agrees_with_scipy_on_random_graphs(writer, seed):
    rng = np.random.default_rng(seed)
    slots = rng.integers(0, 6, 80).tolist()
    density = 0.01 * (seed + 1)
    pairs = [(a, b) for a in range(80) for b in range(80) if slots[a] < slots[b]]
    events, links = tables(
        slots, [(*pair, rng.random()) for pair in pairs if rng.random() < density]
    )

    found, expected = (
        Draft(writer).analyse(events, links, 0.4),
        reference.analyse(events, links, 0.4),
    )

    assert_frame_equal(found.components, expected.components)
    assert_frame_equal(found.candidates, expected.candidates)


def test_a_graph_without_links_has_no_subgraph(writer):
    found = Draft(writer).analyse(*tables([0, 1], []), 0.5)
    assert found.components.is_empty()
    assert found.candidates.is_empty()


def test_fig_7a_two_chains_that_cross_at_one_event_are_two_topics(writer):
    slots = [0, 1, 2, 3, 4, 0, 1, 3, 4]
    upper = [(0, 1, 0.9), (1, 2, 0.9), (2, 3, 0.9), (3, 4, 0.9)]
    lower = [(5, 6, 0.8), (6, 2, 0.1), (2, 7, 0.1), (6, 7, 0.7), (7, 8, 0.8)]
    events, links = tables(slots, upper + lower)

    found = Draft(writer).analyse(events, links, 0.5)

    assert found.components["component"].unique().to_list() == [0]
    assert paths(slots, links, found.components) == [[0, 1, 2, 3, 4], [5, 6, 7, 8]]


def test_fig_7b_a_sparsely_linked_topic_is_one_only_with_densification(writer):
    slots = [0, 1, 2, 3, 4]
    events, links = tables(slots, [(0, 1, 0.9), (0, 2, 0.8), (1, 3, 0.7), (2, 3, 0.6), (2, 4, 0.9)])

    found = Draft(writer).analyse(events, links, 0.5)
    dense = pl.concat([links, found.candidates.rename({"support": "weight"})])

    assert found.candidates.rows() == [(1, 2, 0.8), (3, 4, 0.6)]
    assert paths(slots, links, found.components) == [[0, 2, 4], [1, 3]]
    assert paths(slots, dense, found.components) == [[0, 1, 2, 3, 4]]
