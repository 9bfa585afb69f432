import gzip
import hashlib
import io
import json

import pytest

from tests.sources.samples import json_lines, only, record, save
from wvt_graph.errors import InputError
from wvt_graph.sources import FileRead, ReadOptions, read_videos


def info(id, **fields):
    return json.dumps({"id": id, "title": id, "upload_date": "20260131", "extractor": "x"} | fields)


def test_each_video_remembers_its_files(tmp_path, monkeypatch):
    one = save(tmp_path / "one [1].jsonl", json_lines(record(), record()))
    two = save(tmp_path / "two.jsonl", json_lines(record()))
    monkeypatch.chdir(tmp_path)
    reading = read_videos(["t*.jsonl", one.name, one])
    assert only(reading)["sources"] == [str(one), str(two)]
    digest = hashlib.sha256(one.read_bytes()).hexdigest()
    assert reading.files[0] == FileRead(str(one), digest, "JSON", 2)


def test_standard_input(monkeypatch):
    content = gzip.compress(info("a").encode())
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(content)))
    assert only(read_videos(["-"]))["sources"] == ["stdin"]


def test_in_a_folder_good_files_go_on_and_the_others_are_reported(tmp_path):
    save(tmp_path / "deep" / "A [a].info.json", info("a"))
    save(tmp_path / "B [b].info.json", info("b"))
    save(tmp_path / "List [pl].info.json", info("pl", _type="playlist"))
    save(tmp_path / "budget.csv", "item,price\nfig,1")
    save(tmp_path / "cut.jsonl.gz", gzip.compress(json_lines(record()).encode())[:-9])
    save(tmp_path / "empty.json", "")
    for unrelated in ("._B [b].info.json", "B [b].en.vtt", ".git/config.json"):
        save(tmp_path / unrelated, "junk")
    reading = read_videos([tmp_path])
    assert reading.videos["id"].to_list() == ["a", "b"]
    assert reading.not_videos == 1
    assert [file.rows for file in reading.files] == [1, 0, 1]
    budget, cut, empty = reading.skipped["reason"]
    assert "'item', 'price'" in budget
    assert "cut short" in cut
    assert empty == "it is empty"


def test_a_named_file_that_is_unusable_fails_the_reading(tmp_path):
    good, bad = save(tmp_path / "a.json", info("a")), save(tmp_path / "b.csv", "x,y\n1,2")
    with pytest.raises(InputError, match=r"Cannot read .*b\.csv"):
        read_videos([good, bad])


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("gone.csv", "no file or folder"),
        ("*.csv", "no file or folder"),
        (".", "Found no videos"),
        ("https://example.org/watch", "yt-dlp -j"),
    ],
)
def test_nothing_to_read(tmp_path, monkeypatch, given, message):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(InputError, match=message):
        read_videos([given])


def test_media_beside_an_info_file_prefers_footage(tmp_path):
    for name in "ab":
        save(tmp_path / f"No. 1 [{name}].info.json", info(name))
    files = [save(tmp_path / f"No. 1 {end}", "") for end in ("[a].mp4", "[b].webp", "[a].webp")]
    as_a_shell_expands_a_star = sorted(tmp_path.iterdir())
    reading = read_videos(as_a_shell_expands_a_star)
    assert reading.videos["media"].to_list() == [str(file) for file in files[:2]]
    assert reading.skipped.is_empty()


def test_media_named_by_a_record_or_found_in_a_folder(tmp_path):
    records = [record("a", media="../clips/x.mp4"), record("b"), record("c"), record("d")]
    path = save(tmp_path / "data" / "videos.jsonl", json_lines(*records))
    names = "clips/x.mp4", "media/b.JPG", "media/2026/Flood [4K] [c].mkv"
    files = [str(save(tmp_path / name, "")) for name in names]
    reading = read_videos([path], ReadOptions(media=tmp_path / "media", id_prefix="p-"))
    assert reading.videos["media"].to_list() == [*files, None]
