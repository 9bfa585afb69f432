import polars as pl
from hypothesis import given
from hypothesis import strategies as st

from wvt_graph.mining.identity import derive_ids, trace_lineage


def lineage(now, before):
    """Topics are strings of one-letter videos."""
    members = [(video, topic) for topic, videos in enumerate(now) for video in videos]
    earlier = [(video, old) for old, videos in before.items() for video in videos]
    return trace_lineage(
        pl.DataFrame(sorted(members), {"id": pl.String, "topic": pl.Int64}, orient="row"),
        pl.DataFrame(earlier, {"id": pl.String, "topic_id": pl.String}, orient="row").with_columns(
            weight=1
        ),
        before,
    )


def test_a_new_topic_is_named_after_its_earliest_video_alone():
    assert lineage(["cd", "ab"], {}).ids[1] == lineage(["axyz"], {}).ids[0]


def test_the_larger_part_keeps_the_id_and_the_other_split_from_it():
    traced = lineage(["ab", "cde"], {"old": "abcde"})
    assert traced.ids[1] == "old"
    assert (traced.splits, traced.retired) == ({traced.ids[0]: "old"}, {})


def test_a_merged_topic_leads_to_its_heir_and_a_dissolved_one_nowhere():
    traced = lineage(["abcde"], {"big": "abc", "small": "de", "gone": "xy"})
    assert (traced.ids, traced.retired) == ({0: "big"}, {"small": "big", "gone": None})


def test_one_stray_video_passes_on_no_id():
    assert "old" not in lineage(["awxyz"], {"old": "abcde"}).ids.values()


def test_derived_ids_avoid_each_other_and_those_taken():
    first, second = derive_ids("t", ["a", "a"])
    assert first != second
    assert derive_ids("t", ["a"], [first]) == [second]


@given(*[st.lists(st.integers(0, 3), min_size=8, max_size=8)] * 2)
def test_each_earlier_id_is_inherited_once_or_retired(now, before):
    def groups(labels):
        videos = list(zip("abcdefgh", labels, strict=True))
        return ["".join(v for v, own in videos if own == label) for label in sorted(set(labels))]

    earlier = {f"old{n}": videos for n, videos in enumerate(groups(before))}
    traced = lineage(groups(now), earlier)
    ids = list(traced.ids.values())
    assert len(set(ids)) == len(groups(now))
    assert sorted([*set(ids) & set(earlier), *traced.retired]) == sorted(earlier)
