import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.sources.samples import NOON, frame, json_lines, read, record, texts
from wvt_graph.output.tables import write_table
from wvt_graph.sources import read_videos, videos_for_export

OWN_NAMES = ["note", "topic", "sources", "date_only", "extra.x", "=sum", "^.*$", "*", "link", "a,b"]
records = st.fixed_dictionaries(
    {
        "id": st.sampled_from(["-aaaaaaaaaa", "7288995634328180000", "007", "=x y", "a|b", "@"]),
        "published_at": st.sampled_from([NOON, "2026-01-31", "2026-01-31T00:00:00Z"]),
        "title": texts,
        "tags": st.lists(texts, max_size=3),
        "views": st.none() | st.integers(0, 2**62),
        "channel": st.none() | texts,
        "description": st.none() | texts,
        "url": st.sampled_from([None, "https://youtu.be/dQw4w9WgXcQ"]),
    },
    optional=dict.fromkeys(OWN_NAMES, texts),
)


@pytest.mark.parametrize("extension", ["csv", "tsv", "jsonl", "json", "parquet", "csv.gz"])
@settings(max_examples=25)
@given(st.lists(records, min_size=1, max_size=5, unique_by=lambda each: each["id"]))
def test_an_export_read_back_gives_the_same_videos(tmp_path_factory, extension, given):
    folder = tmp_path_factory.mktemp("export")
    videos = read(folder, json_lines(*given)).videos
    results = videos.with_columns(event_id=1, topic_id=None, topic=2)
    write_table(videos_for_export(results), path := folder / f"videos.{extension}")
    again = read_videos([path])
    assert again.skipped.is_empty()
    assert again.videos.drop("sources").to_dicts() == videos.drop("sources").to_dicts()


def test_own_columns_follow_the_results_and_never_hide_them():
    videos = read_videos([frame([record(verdict="fake", topic="mine")])]).videos
    exported = videos_for_export(videos.with_columns(topic_id=1, topic=2))
    assert exported.columns[:6] == ["id", "published_at", "title", "tags", "views", "channel"]
    assert exported.columns[-4:] == ["topic_id", "topic", "extra.topic", "verdict"]
    assert exported.row(0)[-4:] == (1, 2, "mine", "fake")
