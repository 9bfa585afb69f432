from datetime import UTC, datetime

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from wvt_graph.store.recipes import literal, recipe

PIECES = ["\\", '"', "'", "\\u0022", "\\u005c", "u0022", "$id", "//", "\n", "\x00", "é", "😀", "`"]


@settings(max_examples=80, suppress_health_check=list(HealthCheck))
@given(st.lists(st.sampled_from(PIECES), max_size=5).map("".join))
def test_any_text_reads_back_as_itself(cypher, text):
    assert cypher(f"RETURN {literal(text)}") == [(text,)]


def test_a_filter_without_a_value_leaves_no_line():
    since = datetime(2026, 1, 2, tzinfo=UTC)
    query = recipe("topics", since=since, channel="$kind", order="size", offset=0, limit=5)
    assert [line for line in query.splitlines() if "WHERE" in line] == [
        'WITH * WHERE video.published_at >= datetime("2026-01-02T00:00:00+00:00")',
        'WITH * WHERE toLower(video.channel) = toLower("$kind")',
    ]
