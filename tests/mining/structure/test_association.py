import pytest
from scipy.sparse import csr_array

from wvt_graph.mining.structure.association import Properties, arrows, merge_associated


def events(videos, terms, keyframes=None):
    def table(rows):
        return csr_array([[float(row.count(letter)) for letter in "abcdefghij"] for row in rows])

    return Properties(table(videos), table(terms), table(keyframes or [""] * len(videos)))


def test_the_association_is_the_sum_of_three_jaccard_coefficients():
    (arrow,) = arrows(events(["abc", "cd"], ["abcd", "cde"], ["a", "ab"]), "paper").to_dicts()
    assert arrow == {
        "source": 0,
        "target": 1,
        "strength": "strong",
        "videos": 0.25,
        "terms": 0.4,
        "keyframes": 0.5,
        "weight": 1.15,
    }


def test_an_arrow_comes_from_the_closest_earlier_event_and_of_equals_from_the_latest():
    found = arrows(events(list("abcde"), ["abc", "cdefg", "abd", "j", "d"]), "paper")
    assert found.select("source", "target", "strength").rows() == [
        (0, 1, "medium"),
        (0, 2, "strong"),
        (2, 4, "strong"),
    ]
    assert arrows(events(list("abc"), ["ab", "ac", "ad"]), "paper")["source"].to_list() == [0, 1]


def test_by_default_a_weighty_term_counts_for_more():
    three = events(list("abc"), ["aaaabc", "ddddef", "aaaaef"])
    assert arrows(three, "paper")["source"].to_list() == [1]
    (arrow,) = arrows(three, "default").to_dicts()
    assert (arrow["source"], arrow["weight"]) == (0, pytest.approx(16 / (18 + 18 - 16)))


def test_a_slight_association_is_weak():
    found = arrows(events(["a", "b"], ["aaaaab", "bccccc"]), "default")
    assert found["strength"].to_list() == ["weak"]


def test_events_of_high_association_merge():
    merged = merge_associated(events(["abc", "bcd", "ef"], ["ab", "ab", "ac"]))
    assert [row.nonzero()[0].tolist() for row in merged.toarray()] == [[0, 1, 2, 3], [4, 5]]
