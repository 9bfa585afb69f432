import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import polars as pl
import py2neo
import pytest

from tests.samples import broken_rules, sample, snapshot, write_records
from wvt_graph import Workspace
from wvt_graph.demo.corpus import generate
from wvt_graph.demo.subjects import SUBJECTS
from wvt_graph.store.graph import Transaction


def topic_of(workspace, subject):
    labelled = generate().filter(label=subject).select("id")
    return workspace.table("videos").join(labelled, on="id")["topic_id"].mode()[0]


@pytest.mark.parametrize("method", ["default", "paper"])
def test_both_methods_write_a_sound_graph(workspace, cypher, method):
    found = workspace.discover(sample(), method=method)

    assert found.topics == len(workspace.topics()) > 0
    assert broken_rules(cypher) == {}


def test_the_demo_subjects_are_found_with_their_kinds(workspace, tmp_path):
    workspace.discover(sample())
    generate().select("id", "label").write_csv(tmp_path / "labels.csv")

    assert workspace.evaluate(tmp_path / "labels.csv").f > 0.95
    kinds = {
        subject.name: workspace.topic(topic_of(workspace, subject.name)).kind
        for subject in SUBJECTS
    }
    assert kinds == {subject.name: subject.kind for subject in SUBJECTS}


@pytest.mark.parametrize("method", ["default", "paper"])
def test_the_same_videos_give_the_same_graph_in_any_order(workspace, cypher, method):
    workspace.discover(sample(), method=method)
    first = snapshot(cypher)
    workspace.discover()
    assert snapshot(cypher) == first

    workspace.reset()
    shuffled = sample().sample(fraction=1, shuffle=True, seed=1)
    workspace.ingest(shuffled.head(300))
    workspace.discover(shuffled.slice(300), method=method)
    assert snapshot(cypher) == first


def test_it_works_on_two_weeks_without_tags_or_views(workspace):
    videos = sample().drop("tags", "views", "channel")
    workspace.discover(videos.filter(pl.col("published_at").dt.ordinal_day() <= 14))
    assert "lumen x2" in " ".join(topic.name.lower() for topic in workspace.topics())


def test_a_video_from_decades_ago_adds_one_slot_and_shifts_nothing(workspace, cypher, tmp_path):
    slots = "MATCH (slot:Slot) RETURN slot.name ORDER BY slot.number"
    workspace.discover(sample())
    before = cypher(slots)
    workspace.discover(
        write_records(
            tmp_path / "old.jsonl", [{"id": "old", "title": "x", "published_at": "1991-01-01"}]
        )
    )
    assert cypher(slots) == [("1990-12-30",), *before]


def test_settings_stay_with_the_graph(workspace):
    workspace.discover(sample(), slot="1w", timezone="Asia/Tokyo")
    settings = workspace.discover(detail=2).settings
    assert (settings.slot, settings.timezone, settings.detail) == ("7d", "Asia/Tokyo", 2)


def test_what_an_analyst_attached_survives_more_videos_and_other_settings(workspace, cypher):
    workspace.discover(sample().head(400))
    topic = workspace.topics(order="size")[0]
    cypher(
        """MATCH (t:Topic {id: $id})-[:HAS_EVENT]->(e) WITH t, e LIMIT 1
        SET t.note = 'mine' CREATE (t)<-[:ON]-(:Note)-[:ON]->(e)""",
        id=topic.id,
    )

    workspace.discover(sample(), slot="2d")

    assert cypher("MATCH (t:Topic)<-[:ON]-(:Note) RETURN t.id, t.note") == [(topic.id, "mine")]
    assert cypher("MATCH (:Note)-[:ON]->(e:FormerEvent) RETURN count(e)") == [(1,)]


def test_the_id_of_a_merged_topic_still_resolves(workspace, cypher):
    workspace.discover(sample())
    kept = topic_of(workspace, SUBJECTS[1].name)
    cypher(
        """MATCH (:Topic {id: $id})-[has:HAS_EVENT]->(event)
        WITH has, event ORDER BY event.size LIMIT 1
        DELETE has
        CREATE (:Topic {id: 'part', name: 'A part', provisional: false})
          -[:HAS_EVENT]->(event)""",
        id=kept,
    )

    workspace.discover()

    found = workspace.topic("part")
    assert (found.id, [one.id for one in found.merged]) == (kept, ["part"])


def test_a_run_that_dies_at_any_query_leaves_the_old_result_or_the_new(
    workspace, cypher, monkeypatch
):
    def result():
        return workspace.table("videos").rows(), workspace.topics()

    workspace.discover(sample().head(250), slot="1w")
    old, stream, outcomes = result(), Transaction.stream, []
    for fatal in (
        "analysis/components",
        "write/memberships",
        "write/topic_events",
        "write/next_version",
    ):

        def dying(self, name, /, fatal=fatal, **parameters):
            if name == fatal:
                raise KeyboardInterrupt
            return stream(self, name, **parameters)

        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(Transaction, "stream", dying)
            workspace.discover(slot="3d")
        outcomes.append(result() == old)

    assert outcomes == [True] * 4
    workspace.discover(slot="3d")
    assert result() != old
    assert broken_rules(cypher) == {}


def test_readers_see_one_result_or_the_other_never_a_mix(workspace, empty_database):
    workspace.discover(sample(), slot="1w")

    def alternate():
        for slot in ("3d", "1w") * 2:
            workspace.discover(slot=slot)

    seen = set()
    with Workspace(connection=empty_database) as reader, ThreadPoolExecutor() as pool:
        writing = pool.submit(alternate)
        while not writing.done():
            events = reader.table("events")
            seen.add((tuple(events["id"]), tuple(events["topic_id"].is_null())))
        writing.result()
    assert len(seen) == 2


def test_py2neo_reads_the_topics(workspace, empty_database):
    workspace.discover(sample())
    login = (empty_database.username, empty_database.password.get_secret_value())
    graph = py2neo.Graph(empty_database.uri, auth=login)
    try:
        nodes = graph.nodes.match("Topic").all()
    finally:
        graph.service.connector.close()
    assert {(node["id"], node["name"], node["energy"]) for node in nodes} == {
        (topic.id, topic.name, topic.energy) for topic in workspace.topics()
    }


@pytest.mark.parametrize(("name", "least"), [("youtube-winter", 0.70), ("stories-2011", 0.70)])
def test_quality_on_real_data_by_the_reference_scorer(workspace, shared, tmp_path, name, least):
    labels, found = shared / "data" / f"{name}.labels.csv", tmp_path / "found.csv"
    workspace.discover(shared / "data" / f"{name}.videos.jsonl.gz")
    workspace.export("videos", found)

    scorer = [sys.executable, shared / "tools" / "score.py", labels, found]
    expected = json.loads(subprocess.check_output(scorer))
    ours = workspace.evaluate(labels)
    assert expected["f"] >= least
    for figure in ("f", "precision", "recall", "top10_f"):
        assert getattr(ours, figure) == pytest.approx(expected[figure], abs=0.001)
