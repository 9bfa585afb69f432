import csv
import json
import subprocess
import sys

import pytest

from tests.samples import sample, video, write_records


@pytest.fixture
def videos(tmp_path):
    return write_records(tmp_path / "videos.jsonl", sample())


def test_discover_prints_the_top_topics_and_where_the_graph_is(wvt, videos):
    printed = wvt("discover", videos)

    row = next(line for line in printed.out.splitlines() if "Storm Quillon" in line)
    assert all(part in row for part in ("content-hot", "2026-02-", "█"))
    assert "added" in printed.err
    assert "Neo4j Browser" in printed.err


def test_each_listing_is_one_json_document(wvt, videos):
    found = json.loads(wvt("discover", videos, "--json").out)
    topics = json.loads(wvt("topics", "--json").out)
    detail = json.loads(wvt("topic", topics[0]["id"], "--json").out)
    why = json.loads(wvt("explain", detail["top_videos"][0]["id"], "--json").out)

    assert len(topics) == found["topics"] == json.loads(wvt("status", "--json").out)["topics"]
    assert [one["saliency"] for one in topics] == sorted(
        (one["saliency"] for one in topics), reverse=True
    )
    assert why["memberships"][0]["topic"]["id"] == topics[0]["id"]
    assert why["memberships"][0]["terms"]


def test_explanations_name_terms_and_links(wvt, videos):
    wvt("discover", videos)
    topic = next(one for one in json.loads(wvt("topics", "--json").out) if "Quillon" in one["name"])
    top_video = json.loads(wvt("topic", topic["id"], "--json").out)["top_videos"][0]["id"]

    for printed in (wvt("topic", topic["id"], "--explain"), wvt("explain", top_video)):
        assert "quillon" in printed.out.partition("Link from")[2].lower()


def test_filters_narrow_the_topics(wvt, videos):
    wvt("discover", videos)

    def names(*filters):
        return " ".join(one["name"] for one in json.loads(wvt("topics", "--json", *filters).out))

    assert "Mossbound" in names("--kind", "potential-hot")
    assert "Quillon" not in names("--kind", "potential-hot")
    assert "Quillon" in names("--since", "2026-02-01", "--channel", "news desk")
    assert "Quillon" not in names("--until", "2026-02-01")
    assert "No topic passes" in wvt("topics", "--platform", "none").err


def test_exports_have_the_promised_columns(wvt, videos, tmp_path):
    wvt("discover", videos)
    for table, columns in {
        "videos": "id,published_at,title,tags,views,channel,event_id,topic_id",
        "events": "id,name,topic_id,start,end,size,popularity,terms",
        "topics": "id,name,kind,status,start,end,size,saliency,energy,vitality",
    }.items():
        wvt("export", table, "-o", tmp_path / "out.csv")
        with (tmp_path / "out.csv").open(encoding="utf-8-sig") as file:
            assert set(columns.split(",")) <= set(next(csv.DictReader(file)))


@pytest.mark.parametrize("method", ["default", "paper"])
@pytest.mark.parametrize(
    ("records", "message"),
    [
        ([video("a", 0, "Alone")], "No topic in 1 video"),
        (
            [video(word, n, word) for n, word in enumerate(["ant", "bee", "cow"])],
            "No topic in 3 videos",
        ),
    ],
)
def test_a_corpus_without_topics_ends_in_a_plain_message(wvt, tmp_path, records, message, method):
    printed = wvt("discover", write_records(tmp_path / "few.jsonl", records), "--method", method)
    assert printed.out == ""
    assert message in printed.err


def test_an_empty_file_and_an_empty_workspace_end_in_plain_messages(wvt, tmp_path):
    assert "empty.jsonl" in wvt("discover", write_records(tmp_path / "empty.jsonl", []), code=1).err
    assert "has no videos" in wvt("discover").err
    assert "has no topics" in wvt("topics").err
    assert wvt("export", "topics").out.startswith("id,name")


@pytest.mark.parametrize("command", ["topics", "doctor", "edit list", "db env", "db backup a.zip"])
def test_a_mistyped_workspace_is_refused_and_not_created(wvt, monkeypatch, tmp_path, command):
    monkeypatch.delenv("NEO4J_URI")
    printed = wvt(*command.split(), "--home", tmp_path / "typo", code=1)
    assert f"no workspace at {tmp_path / 'typo'}" in printed.err
    assert list(tmp_path.iterdir()) == []


def test_wrong_usage_exits_with_2_and_a_failure_with_1(wvt):
    assert "--slot" in wvt("discover", "--slot", "soon", code=2).err
    assert "2026-01-31" in wvt("topics", "--since", "1/2/26", code=2).err
    assert "FIELD=NAME" in wvt("ingest", "a.csv", "--column", "id", code=2).err
    assert "--yes" in wvt("reset", code=2).err
    assert "No topic has the id" in wvt("topic", "nothing", code=1).err


@pytest.mark.parametrize("id", ["-23_sw4Y5F0", "--dashes"])
def test_an_id_may_start_with_a_dash_and_a_title_cannot_steer_the_terminal(wvt, tmp_path, id):
    wvt("ingest", write_records(tmp_path / "a.jsonl", [video(id, 0, "[red]a\x1b]0;b\x07\u202ec")]))
    printed = wvt("explain", id).out
    assert "[red]a" in printed
    assert not {"\x1b", "\x07", "\u202e"} & set(printed)


def test_status_says_when_the_topics_are_behind_the_videos(wvt, videos):
    wvt("ingest", videos)
    assert "wvt discover" in wvt("status").err
    wvt("discover")
    assert wvt("status").err == ""
    wvt("reset", "--yes")
    assert json.loads(wvt("status", "--json").out)["videos"] == 0


def test_the_demo_has_its_own_workspace_and_server_whatever_the_environment_names(wvt, monkeypatch):
    assert "Mossbound" in wvt("demo").out
    assert json.loads(wvt("status", "--json").out)["videos"] == 0

    home = json.loads(wvt("status", "--json").out)["workspace"] + "/demo"
    monkeypatch.delenv("NEO4J_URI")
    running = json.loads(wvt("--home", home, "db", "status", "--json").out)
    assert running["browser_url"].startswith("http://127.0.0.1:")
    assert f"NEO4J_URI={running['uri']}\n" in wvt("db", "env", "--home", home).out
    assert "has stopped" in wvt("db", "stop", "--home", home).err


def test_help_loads_no_heavy_library():
    code = "import sys, wvt_graph.cli.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"neo4j", "numpy", "polars", "pydantic", "rich"} & set(loaded)


def test_opening_a_workspace_loads_no_pandas():
    command = [sys.executable, "-X", "importtime", "-m", "wvt_graph.cli", "db", "status"]
    imported = subprocess.run(command, capture_output=True, text=True, check=False).stderr
    assert "neo4j.api" in imported
    assert "pandas.core" not in imported
