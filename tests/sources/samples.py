"""Small inputs, and strategies for whole videos."""

import json
from datetime import UTC, datetime

import polars as pl
from hypothesis import strategies as st

from wvt_graph.sources import ReadOptions, read_videos

NOON = "2026-01-31T12:00:00Z"


def utc(*parts):
    return datetime(*parts, tzinfo=UTC)


def record(id="a", **fields):
    return {"id": id, "published_at": NOON, "title": "Flood", "tags": []} | fields


def json_lines(*records):
    return "".join(json.dumps(each) + "\n" for each in records)


def save(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def read(folder, content, **options):
    """The name says nothing, so the format has to be told by content."""
    return read_videos([save(folder / "input", content)], ReadOptions(**options))


def only(reading):
    assert reading.skipped.is_empty()
    (video,) = reading.videos.to_dicts()
    return video


def reasons(reading):
    return dict(reading.skipped.select("line", "reason").iter_rows())


def frame(records):
    return pl.DataFrame(records, infer_schema_length=None)


AWKWARD = [
    "=1+1",
    "'=x",
    "-a b",
    "@me",
    "a|b",
    "a\\",
    "\\|",
    "a,b",
    "a;b",
    '"q"',
    "[none]",
    "#x #y",
]
AWKWARD += ["['a']", "[]", "null", "NaN", "007", "1.0", "two\nlines", "a\tb", "^.*$", "*", "'"]
texts = st.sampled_from(AWKWARD) | st.text("ab |\\,;\"'=-#[]é語😀\n", max_size=6)
