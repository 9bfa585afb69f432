import gzip

import pytest

from tests.sources.samples import json_lines, read, reasons, record
from wvt_graph.errors import InputError
from wvt_graph.sources import limits


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"id": "x" * 501}, "id is over 500 characters"),
        ({"title": "x" * 10_001}, "title is over 10,000"),
        ({"tags": ["x" * 1001]}, "one of its tags is over 1,000"),
        ({"tags": list(map(str, range(1001)))}, "over 1,000 tags"),
        ({"published_at": "1970-01-01T00:00:00Z"}, "outside 1990 to 2099"),
        ({"published_at": "2926-01-01"}, "outside 1990 to 2099"),
    ],
)
def test_a_row_past_a_limit_is_skipped(tmp_path, fields, reason):
    reading = read(tmp_path, json_lines(record("good"), record("bad") | fields))
    assert reading.videos["id"].to_list() == ["good"]
    assert reason in reasons(reading)[2]


@pytest.mark.parametrize(
    ("limit", "content", "message"),
    [
        ("UNPACKED_BYTES", gzip.compress(b"a,b" + b"\n" * 5_000_000), "unpacks to over"),
        ("LINE_BYTES", '{"title": "' + "x" * 5_000_000, "a line of over"),
        ("WHOLE_FILE_BYTES", '{\n"title": "' + "x" * 5000, "split it"),
        ("COLUMNS", "a," * 1001, "more than 1,000 columns"),
        ("COLUMNS", json_lines(*({f"key{n}": n} for n in range(1001))), "more than 1,000 columns"),
    ],
    ids=range(5),
)
def test_a_file_past_a_limit_is_refused(tmp_path, monkeypatch, limit, content, message):
    monkeypatch.setattr(limits, limit, 1000)
    with pytest.raises(InputError, match=message):
        read(tmp_path, content)
