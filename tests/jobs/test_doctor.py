import json
import shutil

import pytest

from tests.samples import sample, video, write_records
from tests.vision.media import film
from wvt_graph import Workspace
from wvt_graph.demo.clips import mirrored, write_video
from wvt_graph.store.checks import CHECKS
from wvt_graph.store.graph import Graph, Transaction
from wvt_graph.store.writer import hold_lease

DAMAGE = {
    "alert_topics": "CREATE (:Alert {id: 'a', name: 'a'})",
    "event_ids": "MATCH (e:Event) SET e.id = 'same'",
    "event_sizes": "MATCH (e:Event) SET e.size = e.size + 1",
    "event_topics": "MATCH (:Topic)-->(e:Event) CREATE (:Topic)-[:HAS_EVENT]->(e)",
    "hidden_nodes": "CREATE (:HiddenTopic {id: 't'})",
    "link_directions": "MATCH (a)-[:SIMILAR_TO]->(b) CREATE (b)-[:SIMILAR_TO]->(a)",
    "names": "MATCH (t:Topic) REMOVE t.name",
    "primary_events": "MATCH ()-[m:IN_EVENT]->() SET m.primary = false",
    "story_sizes": "CREATE (:Story {name: 's', size: 1})",
    "topic_paths": "MATCH ()-[n:NEXT]->() DELETE n",
    "topic_sizes": "MATCH (t:Topic) SET t.size = 1",
    "unfinished_clusters": "CREATE (:NDKCluster {id: 'k', size: 2})",
    "unfinished_events": "CREATE (:DraftEvent)",
    "unfinished_forgetting": "CREATE (:ForgottenVideo {id: 'v'})",
    "unused_tags": "CREATE (:Tag {name: 'nobody has this'})",
    "video_tags": "MATCH ()-[t:TAGGED]->() DELETE t",
}


def checks(workspace):
    return [finding.check for finding in workspace.doctor().findings]


def test_each_rule_holds_and_notices_its_damage(workspace, neo4j_driver, empty_database, cypher):
    workspace.discover(sample())
    cypher("CREATE (:Person)")  # the user's own nodes are not judged
    assert checks(workspace) == []
    for check in CHECKS:
        with neo4j_driver.session(database=empty_database.database) as session:
            undone = session.begin_transaction()
            undone.run(DAMAGE[check.name])
            assert check.offenders(Transaction(undone)), check.name
            undone.rollback()


def test_the_command_names_the_problem_and_its_remedy_mends_it(wvt, cypher, tmp_path):
    wvt("discover", write_records(tmp_path / "videos.jsonl", sample()))
    assert "Nothing is wrong" in wvt("doctor").err
    cypher(DAMAGE["event_sizes"])
    printed = wvt("doctor", code=1).out.splitlines()
    assert printed[0] == "The size of some events is not the number of their videos."
    assert printed[6].endswith(" more")
    assert printed[7] == "  Run `wvt discover`."
    wvt("discover")
    assert json.loads(wvt("doctor", "--json").out)["findings"] == []


def test_remedies_in_cypher_work(workspace, cypher):
    workspace.ingest(sample().head(2))
    cypher("DROP INDEX wvt_search")
    cypher("DROP CONSTRAINT wvt_slot")
    cypher(DAMAGE["alert_topics"])
    cypher(DAMAGE["unused_tags"])
    indexes, *others = workspace.doctor().findings
    for statement in filter(None, "".join(indexes.examples).split(";")):
        cypher(statement)
    for finding in others:
        cypher(finding.remedy.partition("run: ")[2])
    cypher("CALL db.awaitIndexes()")
    assert (indexes.count, len(others), checks(workspace)) == (2, 2, [])


def test_damaged_footage_is_found_and_its_remedies_work(workspace, tmp_path):
    write_video(tmp_path / "a.mp4", film(1, 3))
    write_video(tmp_path / "b.mp4", map(mirrored, film(1, 3)))
    records = [video(name, day, name, media=f"{name}.mp4") for day, name in enumerate("ab")]
    workspace.ingest(write_records(tmp_path / "videos.jsonl", records))
    assert checks(workspace) == []

    folder = workspace.home / "footage"
    shutil.rmtree(folder / "pictures")
    (folder / "reels" / "stray").touch()
    cut = [
        min(folder.glob("reels/*")),
        min(folder.glob("index/*.parquet")),
        folder / "reels.parquet",
    ]
    for file in cut:
        file.write_bytes(file.read_bytes()[:200])
    damaged, *others = workspace.doctor().findings
    assert set(damaged.examples) == set(map(str, cut))
    assert [finding.check for finding in others] == [
        "missing_footage",
        "unfinished_index",
        "unfinished_files",
    ]

    for file in cut:
        file.unlink()
    workspace.discover()
    assert checks(workspace) == []


def test_a_writers_work_in_hand_is_no_fault(workspace, empty_database, cypher):
    workspace.ingest(sample().head(2))
    cypher(DAMAGE["unfinished_events"])
    graph = Graph(empty_database)
    with hold_lease(graph, "discover"):
        diagnosis = workspace.doctor()
    graph.close()
    assert (diagnosis.findings, diagnosis.writer[:14]) == ([], "`wvt discover`")
    assert checks(workspace) == ["unfinished_events"]


@pytest.mark.parametrize(("schema", "check"), [(0, "unfinished_format"), (999, "server")])
def test_other_formats_are_named(workspace, cypher, schema, check):
    workspace.ingest(sample().head(2))
    workspace.close()
    cypher("MATCH (header:Wvt) SET header.schema = $schema", schema=schema)
    assert checks(workspace) == [check]


def test_a_lost_id_and_a_wrong_setting_are_named(workspace):
    workspace.ingest(sample().head(2))
    identity = (workspace.home / "workspace.id").read_text().strip()
    (workspace.home / "workspace.id").unlink()
    (workspace.home / "wvt.toml").write_text("slot = 'never'")
    setting, owner = workspace.doctor().findings
    assert "wvt.toml" in setting.problem
    assert f"write {identity} to" in owner.remedy


def test_a_mistyped_folder_is_not_created(tmp_path):
    with Workspace(tmp_path / "typo") as workspace:
        assert checks(workspace) == ["graph"]
    assert not (tmp_path / "typo").exists()
