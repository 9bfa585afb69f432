import csv
import json

import pytest

from tests.mining.structure.stories import burst
from tests.samples import write_records

VIDEOS = [
    *burst("semi", 0, "Cup: Spain vs Chile"),
    *burst("final", 4, "Cup: Spain vs Peru", 9),
    *burst("stray", 40, "Cooking", 1),
]


@pytest.fixture
def results(tmp_path):
    return write_records(tmp_path / "cup.jsonl", VIDEOS)


def test_the_timeline_is_printed_and_the_table_has_every_video(wvt, results, tmp_path):
    printed = wvt("structure", results, "-o", tmp_path / "found.csv")
    _, semi, final = printed.out.splitlines()
    assert "2026-01-01" in semi
    assert "Chile" in semi
    assert final.split()[0] == "1"
    assert "15 of them are in 2 events" in printed.err

    rows = list(csv.reader((tmp_path / "found.csv").read_text().splitlines()))
    events = dict(rows[1:])
    assert (rows[0], len(rows)) == (["id", "event_id"], 17)
    assert events["semi-0"] == events["semi-5"] != events["final-0"] != events["stray-0"] == ""


def test_json_is_the_same_printed_or_written(wvt, results, tmp_path):
    story = json.loads(wvt("structure", results, "--json", "-o", tmp_path / "story.json").out)
    assert story == json.loads((tmp_path / "story.json").read_text("utf-8"))
    assert [event["size"] for event in story["events"]] == [6, 9]


def test_without_an_event_it_says_why(wvt, results):
    assert "too few share footage" in wvt("structure", results, "--signals", "visual").err
    printed = wvt("structure", "--query", "cooking")
    assert not printed.out
    assert "1 video, 2026-02-10. No event" in printed.err


def test_it_needs_to_be_told_which_videos(wvt):
    assert "--query TEXT or --topic ID" in wvt("structure", code=2).err
