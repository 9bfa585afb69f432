"""Which topics a correction applies to, worked out by hand."""

import pytest

from wvt_graph.jobs.corrections.plan import Plan, successors
from wvt_graph.records.corrections import Correction
from wvt_graph.store.corrections import Overlap


def overlap(topic, shared, older=None, *, arrived=0, kept_id=False):
    return Overlap(topic, shared, older or shared, arrived, kept_id)


def plan(*asked, stored=("v", "w")):
    """Each is a kind, the overlaps of its topic, those of its other topic, and more fields."""
    blank = dict.fromkeys(("problem", "new_name", "term", "channel")) | {"video_ids": []}
    corrections, overlaps = [], {}
    for number, (kind, topic, other, fields) in enumerate(asked, 1):
        corrections.append(Correction.model_construct(id=f"c{number}", kind=kind, **blank | fields))
        overlaps |= {(f"c{number}", "topic"): topic, (f"c{number}", "other"): other}
    return Plan(corrections, overlaps, stored)


def states(planned):
    return [outcome.state for outcome in planned.outcomes.values()]


A, B, C = ([overlap(topic, 10)] for topic in "abc")


@pytest.mark.parametrize(
    ("overlaps", "expected"),
    [
        ([overlap("a", 30), overlap("b", 60), overlap("c", 10, 19)], ["b", "a", "c"]),
        ([overlap("a", 30, kept_id=True), overlap("b", 60)], ["a", "b"]),
        ([overlap("a", 90), overlap("b", 10, 20)], ["a"]),  # half is not most
        ([overlap("a", 98), overlap("b", 2, 3)], ["a"]),  # strays
        ([overlap("a", 10, 30)], ["a"]),
        ([overlap("a", 10, 31, kept_id=True)], []),  # swallowed
        ([overlap("a", 10, 80, arrived=50, kept_id=True)], ["a"]),  # late videos may be why
        ([overlap("a", 10, 80, arrived=50)], []),
        ([overlap("a", 90, 900), overlap("b", 10)], []),  # only a splinter is left
    ],
)
def test_successors(overlaps, expected):
    assert successors(overlaps) == expected


def test_of_a_split_topic_the_chief_part_is_renamed_and_all_parts_are_hidden_or_merged():
    split = [overlap("a", 5), overlap("b", 9)]

    assert plan(("rename", split, [], {"new_name": "N"})).names == {"b": "N"}
    assert plan(("hide", split, [], {})).hidden == {"a", "b"}
    assert plan(("merge", C, split, {})).heirs == {"a": "c", "b": "c"}


def test_merges_chain_and_carry_names_and_moves_along():
    planned = plan(
        ("rename", A, [], {"new_name": "N"}),
        ("move", A, [], {"video_ids": ["v"]}),
        ("merge", B, A, {}),
        ("merge", C, B, {}),
    )

    assert planned.heirs == {"a": "c", "b": "c"}
    assert (planned.names, planned.moves) == ({"c": "N"}, {"v": "c"})
    assert [outcome.topics for outcome in planned.outcomes.values()] == [["c"]] * 4


def test_a_merge_holds_where_mining_has_made_it_too():
    planned = plan(("merge", [overlap("a", 90, 100)], [overlap("a", 10, 100)], {}))

    assert (planned.heirs, states(planned)) == ({}, ["in force"])


def test_the_later_of_two_corrections_has_the_last_word():
    planned = plan(
        ("rename", A, [], {"new_name": "First"}),
        ("rename", A, [], {"new_name": "Second"}),
        ("move", A, [], {"video_ids": ["v"]}),
        ("move", B, [], {"video_ids": ["v", "w"]}),
        ("remove", [], [], {"video_ids": ["w"]}),
    )

    assert (planned.names, planned.moves) == ({"a": "Second"}, {"v": "b", "w": None})
    assert states(planned) == ["superseded", "in force", "superseded", "in force", "in force"]


def test_each_correction_that_does_not_apply_says_why():
    planned = plan(
        ("hide", [], [], {}),
        ("hide", [overlap("a", 1, 99)], [], {}),
        ("hide", B, [], {}),
        ("merge", C, B, {}),
        ("move", C, [], {"video_ids": ["gone"]}),
        ("move", C, [], {"video_ids": ["gone", "v"]}),
    )

    assert [(outcome.state, outcome.problem) for outcome in planned.outcomes.values()] == [
        ("lapsed", "none of its topic's videos is in a topic now"),
        ("lapsed", "its topic has dissolved into others, above all a"),
        ("in force", None),
        ("lapsed", "its topic is now one that an earlier correction hides"),
        ("lapsed", "none of its videos is stored any more"),
        ("in force", "the workspace no longer has 1 of its videos"),
    ]
