import polars as pl
import pytest
from scipy.sparse import csr_array

from wvt_graph.mining.cooccurrence import cooccurring_clusters, cooccurring_tags, jaccard


def tagged(*rows):
    """Each row is a number of videos, their tags, and their one channel if they have one."""
    records = [(tags, channel) for count, tags, channel in rows for _ in range(count)]
    schema = {"tags": pl.List(pl.String), "channel": pl.String}
    return pl.DataFrame(records, schema, orient="row").with_row_index("id").cast({"id": pl.String})


def test_the_coefficient_is_the_intersection_over_the_union():
    sets = csr_array([[1.0, 1, 1, 0], [0, 1, 1, 1], [1, 0, 0, 0]])
    expected = [0, 2 / 4, 1 / 3, 2 / 4, 0, 0, 1 / 3, 0, 0]
    assert jaccard(sets).toarray().ravel() == pytest.approx(expected)
    assert jaccard(sets, least_shared=2).nnz == 2


def test_tags_co_occur_under_their_stored_names():
    videos = tagged((6, ["Torch", "torch ", "RELAY", "other"], None), (2, ["relay"], None))
    found = cooccurring_tags(videos, pl.Series(["torch", "relay"]))
    assert found.rows() == [("relay", "torch", 0.75)]


def test_rare_pairs_and_the_tags_of_one_channel_are_left_out():
    videos = tagged((4, ["a", "b"], None), (9, ["c", "d"], "studio"))
    assert cooccurring_tags(videos, pl.Series(list("abcd"))).is_empty()
    assert cooccurring_tags(videos, pl.Series([], dtype=pl.String)).is_empty()


def test_a_pair_must_be_among_the_strongest_three_of_one_of_its_tags():
    videos = tagged((9, list("abcd"), None), (9, list("efgh"), None), (5, ["a", "e"], None))
    pairs = cooccurring_tags(videos, pl.Series(list("abcdefgh"))).select("source", "target").rows()
    assert len(pairs) == 12
    assert ("a", "e") not in pairs


def test_clusters_co_occur_if_two_videos_show_both():
    shows = pl.DataFrame({"video": list("1231213"), "cluster": list("aaabbcd")})
    assert cooccurring_clusters(shows).rows() == [("a", "b", 0.667)]
