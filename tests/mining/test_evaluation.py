import polars as pl
import pytest

from wvt_graph.errors import InputError
from wvt_graph.mining.evaluation import score

IDS = list("abcdefghi")
LABELS = pl.DataFrame({"id": IDS, "label": ["x", "x", "x", "x", "y", "y", None, "?", "z"]})
FOUND = pl.DataFrame({"id": IDS, "topic_id": ["1", "1", "1", None, None, None, "1", "1", "2"]})


def test_eq_14_to_20():
    scores = score(LABELS, FOUND, min_size=2)
    # x: 3 of its 4 videos, in a topic of 4 scored ones. y: missed. z: too small to count.
    assert (scores.precision, scores.recall, scores.f) == (0.375, 0.375, 0.375)
    assert (scores.weighted_f, scores.true_topics, scores.found_topics) == (0.75, 2, 2)


def test_labels_of_other_videos_are_refused():
    with pytest.raises(InputError, match="None of the labelled ids"):
        score(LABELS, FOUND.with_columns(pl.col("id") + "2"), min_size=2)
