import json
from datetime import timedelta
from itertools import pairwise

import polars as pl
import pytest

from tests.samples import sample, video, write_records
from wvt_graph.demo.corpus import START, generate
from wvt_graph.demo.footage import add_footage
from wvt_graph.store.writer import hold_lease

VIDEOS = sample()
BRIDGE = set(generate().filter(label="Port Ellery bridge collapse")["id"])


def days(first, last):
    time = pl.col("published_at") - START
    return VIDEOS.filter(time >= timedelta(first), time < timedelta(last))


def told(brief, word):
    return [one.news for one in (*brief.items, *brief.also) if word in one.topic]


@pytest.fixture
def collapse(workspace):
    """Mined up to the third day of the bridge's collapse."""
    workspace.discover(days(0, 12))
    return workspace


def test_each_turn_is_told_once_as_the_days_come(workspace):
    workspace.discover(days(0, 9))
    workspace.mark_brief(workspace.brief())
    turns = []
    for first, last in pairwise((9, 10, 11, 13, 17, 21)):
        workspace.monitor(days(first, last))
        brief = workspace.brief()
        workspace.mark_brief(brief)
        assert brief.videos == days(first, last).height
        said = (*brief.items, *brief.also)
        turns += [
            one for one in said if 2 * len(BRIDGE.intersection(one.anchors)) > len(one.anchors)
        ]

    assert len({one.topic_id for one in turns}) == 1
    news = [one.news for one in turns if one.phrase is None]  # a new angle is news of its own
    assert [turn for turn in news if turn != "rising"] == ["new", "fading"], news


def test_an_item_has_its_counts_videos_and_first_footage(workspace, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    videos = add_footage(generate(), tmp_path)
    workspace.discover(videos.drop("label"))

    brief = workspace.brief(since="2026-01-10", until="2026-01-13")

    (item,) = (one for one in brief.items if "Ellery" in one.topic)
    held = workspace.table("videos", until="2026-01-13").filter(topic_id=item.topic_id)
    assert (item.news, item.videos, item.total) == ("new", held.height, held.height)
    assert (item.channels, item.views) == (
        held["channel"].drop_nulls().n_unique(),
        held["views"].sum(),
    )
    assert item.first_video.id == held["id"][0]
    assert {one.id for one in item.top_videos} < set(held["id"])
    assert item.footage.first_video.id == workspace.similar("stray-1")[0].video.id
    assert brief.videos == workspace.table("videos", since="2026-01-10", until="2026-01-13").height


def test_a_second_brief_has_no_news_and_again_repeats_the_first(collapse, wvt):
    peeked, dated = wvt("brief", "--peek").out, wvt("brief", "--since", "2026-01-09").out
    first = wvt("brief").out

    assert first == peeked
    assert "Ellery" in first
    assert "Ellery" in dated
    assert "No news" in wvt("brief").out
    assert wvt("brief", "--again").out == first


def test_news_outlasts_a_file_that_cannot_be_written(collapse, wvt, tmp_path):
    assert "does not exist" in wvt("brief", "-o", tmp_path / "no" / "b.md", code=1).err

    printed = json.loads(wvt("brief", "-o", tmp_path / "b.md", "--json").out)

    assert any("Ellery" in item["topic"] for item in printed["items"])
    assert "Ellery" in (tmp_path / "b.md").read_text("utf-8")


def test_a_brief_is_marked_while_another_command_writes(collapse, wvt):
    with hold_lease(collapse._session.graph, "monitor"):
        assert "Ellery" in wvt("brief").out
        assert "No news" in wvt("brief").out


def test_what_was_told_is_known_under_a_new_id(collapse, cypher):
    collapse.mark_brief(collapse.brief())
    cypher("MATCH (topic:Topic) SET topic.id = topic.id + 'x'")

    assert collapse.brief().items == []


def test_videos_not_yet_mined_wait_for_a_later_brief(workspace, wvt):
    workspace.discover(days(0, 9))
    workspace.ingest(days(9, 12))
    assert "not yet mined" in wvt("brief").out

    workspace.discover()

    assert told(workspace.brief(), "Ellery") == ["new"]


def test_a_brief_ends_where_monitoring_stopped(workspace):
    workspace.discover(days(0, 15), until=START + timedelta(days=9))
    workspace.monitor(until=START + timedelta(days=11))

    brief = workspace.brief()

    assert brief.outdated
    assert START + timedelta(days=10) < brief.until <= START + timedelta(days=11)


def test_dates_before_any_video_have_no_news(collapse, wvt):
    assert "No news" in wvt("brief", "--since", "2020-01-01", "--until", "2020-01-03").out


def test_a_date_in_the_future_does_not_move_the_mark(collapse, tmp_path):
    collapse.discover(write_records(tmp_path / "a.jsonl", [video("premiere", 25_000)]))

    assert collapse.brief().until <= START + timedelta(days=12)


def test_corrections_show_and_cannot_steer_the_terminal(collapse, wvt, cypher):
    (bridge,) = (one for one in collapse.topics() if "Ellery" in one.name)
    collapse.edit.rename(bridge.id, "The bridge")
    cypher("MATCH (video:Video) SET video.title = $title", title="a\x1b]0;b\x07\u202e")
    printed = wvt("brief", "--peek").out
    assert "The bridge" in printed
    assert not set("\x1b\x07\u202e") & set(printed)

    collapse.edit.hide(bridge.id)

    assert "The bridge" not in wvt("brief").out


def test_an_ignored_term_makes_no_news(workspace, tmp_path):
    routine = [
        video(f"r{n}", n / 10, f"Evening cooking show {n}", channel=f"c{n % 9}") for n in range(120)
    ]
    for record in routine[-7:]:
        record["title"] += " | Megasale"
    workspace.discover(write_records(tmp_path / "a.jsonl", routine))
    assert "Megasale" in workspace.brief(since="2026-01-12").model_dump_json()

    workspace.edit.ignore("megasale")
    workspace.discover()

    assert workspace.brief(since="2026-01-12").items == []


def test_an_empty_workspace_says_so_and_stays_empty(wvt, cypher):
    assert "no topics yet" in wvt("brief").out
    assert cypher("MATCH (n) RETURN count(n)") == [(0,)]
