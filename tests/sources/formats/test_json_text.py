import json

import pytest

from tests.sources.samples import NOON, json_lines, only, read, reasons, record

# Enough for the path that reads many lines at once.
MANY = [record(f"v{n:02}", tags=["a,b", "c"], views=n, note="n") for n in range(30)]


@pytest.mark.parametrize(
    "content",
    [
        json.dumps(MANY),
        json.dumps(MANY, indent=2),
        json.dumps({"videos": MANY}, indent=2),
        json.dumps({"fetched": 1, "data": {"videos": MANY}}),
        '{"videos": [\n' + ",\n".join(map(json.dumps, MANY)) + "\n]}",
        "\n".join(json.dumps(each, indent=2) for each in MANY),
        "[\n" + ",\n".join(map(json.dumps, MANY)) + "\n]",
        "\ufeff" + json_lines(*MANY).replace("\n", "\r\n"),
        json_lines(*MANY).replace("\n", "\n \n"),
        json_lines(*MANY).replace("\n", "\r"),
    ],
    ids=range(10),
)
def test_every_layout_reads_like_json_lines(tmp_path, content):
    reading = read(tmp_path, content)
    assert reading.skipped.is_empty()
    assert reading.videos.equals(read(tmp_path, json_lines(*MANY)).videos)
    assert reading.videos["tags"][0].to_list() == ["a,b", "c"]


@pytest.mark.parametrize("others", [[], MANY], ids=["alone", "among many"])
@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"id": 7288995634328177926}, {"id": "7288995634328177926"}),
        ({"views": 2**40}, {"views": 2**40}),
        ({"views": "1.2M"}, {"views": 1_200_000}),
        ({"views": 12.0}, {"views": 12}),
        ({"views": None}, {"views": None}),
        ({"views": float("nan")}, {"views": None}),
        ({"title": None}, {"title": ""}),
        ({"title": "Cut \ud83d"}, {"title": "Cut"}),
        ({"title": "\x1b[31mRed\x1b[0m\0"}, {"title": "Red"}),
        ({"tags": ["x", None, 2026]}, {"tags": ["x", "2026"]}),
        ({"tags": "x|y"}, {"tags": ["x", "y"]}),
        ({"tags": [], "title": "Flood #rain"}, {"tags": []}),
        ({"late": True, "geo": {"lat": 1.5}}, {"extra": '{"geo.lat":"1.5","late":"true"}'}),
    ],
)
def test_values(tmp_path, others, fields, expected):
    reading = read(tmp_path, json_lines(*others, record("0") | fields))
    assert reading.videos.select(*expected).row(0, named=True) == expected


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        (b'{"id": "x", "title": "cut sh', "not valid JSON"),
        (b"WARNING: slow down", "not valid JSON"),
        (b"42", "not a JSON object"),
        (b'{"id": "x", "published_at": "2026-01-01", "title": "caf\xe9"}', "--encoding"),
        (b'{"id": "x", "title": "No time"}', "no upload time"),
        (b'{"a": ' + b"[" * 100_000 + b"]" * 100_000 + b"}", "nested"),
        (b'{"a": ' * 200 + b"1" + b"}" * 200, "nested"),
    ],
    ids=range(7),
)
@pytest.mark.parametrize("place", [0, 25])
def test_a_bad_line_costs_only_itself(tmp_path, line, reason, place):
    lines = json_lines(*MANY).encode().splitlines()
    reading = read(tmp_path, b"\n".join([*lines[:place], line, *lines[place:]]))
    assert len(reading.videos) == len(MANY)
    assert list(reasons(reading)) == [place + 1]
    assert reason in reasons(reading)[place + 1]
    assert reading.skipped["record"][0]


def test_a_damaged_item_of_an_array_costs_only_itself(tmp_path):
    text = json.dumps([record("a"), record("b"), record("c")], indent=2).replace('"b",', '"b"')
    reading = read(tmp_path, text)
    assert reading.videos["id"].to_list() == ["a", "c"]
    assert list(reasons(reading)) == [8]


def test_lines_are_counted_across_blocks(tmp_path):
    records = [record(str(n), description="x" * 1000) for n in range(9000)]
    text = json_lines(*records[:4999], record(published_at="?"), *records[4999:]) + "{oops"
    reading = read(tmp_path, text)
    assert len(reading.videos) == 9000
    assert list(reasons(reading)) == [5000, 9002]


def test_a_video_with_a_list_of_its_own_is_no_wrapper(tmp_path):
    text = json_lines({"id": "a", "date": NOON, "title": "x", "items": [{"price": "1"}]})
    assert json.loads(only(read(tmp_path, text))["extra"]) == {"items": '[{"price":"1"}]'}
