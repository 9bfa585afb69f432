import json
from datetime import timedelta

import polars as pl
import pytest

from tests.samples import sample, snapshot, video, write_records
from tests.vision.media import film, part
from wvt_graph.demo.clips import mirrored, write_video
from wvt_graph.demo.corpus import START, generate
from wvt_graph.errors import NotFoundError, SettingsError
from wvt_graph.jobs import forget as job
from wvt_graph.vision.index import KeyframeIndex

STORM = generate().filter(label="Storm Quillon")["id"].to_list()
# The weeks around that subject.
VIDEOS = sample().filter(
    pl.col("published_at").is_between(*(START + timedelta(d) for d in (27, 57)))
)
IDS = "MATCH (v:Video) RETURN v.id ORDER BY v.id"


def present(cypher):
    """The graph without its history, and without the ids that topics owe to that."""
    history = ("FormerTopic", "SPLIT_FROM")
    lines = snapshot(cypher, without=["id"])
    return [line for line in lines if not any(word in line for word in history)]


def mentions(cypher, word):
    return [line for line in snapshot(cypher) if word in line.lower()]


@pytest.fixture
def files(tmp_path):
    """The sample without one subject, and that subject with three videos of the first file."""
    kept = VIDEOS.filter(~pl.col("id").is_in(STORM))
    mistake = pl.concat([VIDEOS.filter(pl.col("id").is_in(STORM)), kept.head(3)])
    return (
        write_records(tmp_path / "kept.jsonl", kept),
        write_records(tmp_path / "mistake.jsonl", mistake),
    )


def test_forgetting_a_file_leaves_the_graph_that_never_had_it(workspace, cypher, files):
    kept, mistake = files
    workspace.discover(kept, detail=1.1)
    without = present(cypher)
    workspace.reset()
    workspace.discover(kept, mistake, detail=1.1)
    workspace.structure(query="quillon")
    mistake.unlink()

    done = workspace.forget(sources=[mistake])

    assert (done.videos, done.shared, done.stories, done.mined) == (
        len(STORM),
        3,
        ["quillon"],
        True,
    )
    assert present(cypher) == without
    assert cypher("MATCH (s:Source) RETURN s.name") == [("kept.jsonl",)]
    assert not workspace.status().outdated
    assert workspace.doctor().findings == []


def test_alerts_go_with_their_topic_and_an_analysts_note_stays(workspace, cypher):
    workspace.monitor(VIDEOS, window=9)
    storm, other = workspace.alerts(follow=["quillon"]), workspace.alerts(follow=["starfall"])
    cypher("MATCH (t:Topic {id: $id}) CREATE (:Note)-[:ON]->(t)", id=storm[0].topic_id)
    named = other[0].top_videos[0].id
    strays = workspace.topic_videos(storm[0].topic_id, limit=None).videos

    workspace.forget(*STORM, *(each.id for each in strays), named)

    assert mentions(cypher, "quillon") == mentions(cypher, named.lower()) == []
    assert cypher("MATCH (:Note)-->(t:FormerTopic) RETURN t.name") == [(storm[0].topic_id,)]
    assert [each.id for each in workspace.alerts(follow=["starfall"])] == [
        each.id for each in other
    ]
    assert workspace.doctor().findings == []


def test_an_alert_that_only_forgotten_videos_caused_goes_though_its_topic_stays(workspace):
    workspace.monitor(VIDEOS, window=9)
    first = workspace.alerts(follow=["quillon"])[-1]
    end = first.slot_start + timedelta(days=3)
    early = VIDEOS.filter(pl.col("id").is_in(STORM), pl.col("published_at") < end)
    workspace.forget(*early["id"])
    assert first.id not in [alert.id for alert in workspace.alerts()]
    assert "Quillon" in workspace.topic(first.topic_id).name


def test_a_hidden_topic_is_forgotten_too_and_other_corrections_stay(workspace, cypher):
    workspace.discover(VIDEOS)
    storm, other = (workspace.search_topics(word)[0].id for word in ("quillon", "starfall"))
    members = [each.id for each in workspace.topic_videos(storm, limit=None).videos]
    workspace.edit.hide(storm)
    workspace.edit.rename(other, "Renamed")
    assert len(workspace.forget(*STORM, *members).troubled_corrections) == 1
    assert mentions(cypher, "quillon") == []
    assert workspace.topic(other).name == "Renamed"
    assert workspace.doctor().findings == []


def test_undoing_a_file_that_was_never_mined_leaves_the_result_alone(workspace, cypher, files):
    kept, mistake = files
    workspace.discover(kept)
    before = snapshot(cypher, without=())
    workspace.ingest(mistake)
    assert not workspace.forget(sources=[mistake]).mined
    assert snapshot(cypher, without=()) == before


@pytest.mark.parametrize("step", ["update_footage", "store.delete_hidden"])
def test_an_interrupted_run_has_hidden_the_videos_and_any_next_one_finishes(
    workspace, cypher, files, step, monkeypatch
):
    workspace.discover(*files)
    with monkeypatch.context() as patch:
        patch.setattr(f"{job.__name__}.{step}", lambda *_, **__: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            workspace.forget(sources=files[1:])
    assert workspace.videos(STORM) == []
    assert [finding.check for finding in workspace.doctor().findings] == ["unfinished_forgetting"]

    assert workspace.forget().videos == len(STORM)
    assert mentions(cypher, "quillon") == []
    assert workspace.doctor().findings == []


def test_nothing_of_a_videos_footage_is_left(workspace, cypher, tmp_path):
    scene = film(1, 4)
    clips = {"first": scene, "flip": map(mirrored, scene), "cut": part(scene, 1, 4)}
    clips |= {"long": film(2, 24)}
    for name, frames in clips.items():
        write_video(tmp_path / f"{name}.mp4", frames)
    records = [video(name, day, name, media=f"{name}.mp4") for day, name in enumerate(clips)]
    workspace.ingest(write_records(tmp_path / "videos.jsonl", records))
    ((reel,),) = cypher("MATCH (v:Video {id: 'first'}) RETURN v.reel")

    workspace.forget("first")

    folder = workspace.home / "footage"
    assert [file for file in folder.rglob("*") if reel[:12] in file.name] == []
    assert not any(reel in shard.digests for shard in KeyframeIndex(folder / "index").shards)
    assert cypher("MATCH (a)-[:NEAR_DUPLICATE_OF]->(b) RETURN a.id, b.id") == [("cut", "flip")]
    assert (tmp_path / "first.mp4").exists()
    assert workspace.doctor().findings == []


def test_a_folder_stands_for_its_files_and_not_for_its_namesakes(workspace, cypher, tmp_path):
    for name in ("in", "inbox"):
        (tmp_path / name).mkdir()
        workspace.ingest(write_records(tmp_path / name / "v.jsonl", [video(name, 0, name)]))
    with pytest.raises(NotFoundError, match=r"none was forgotten. There is .*inbox/v.jsonl"):
        workspace.forget(sources=[tmp_path / "in", tmp_path / "v.jsonl"])
    workspace.forget(sources=[tmp_path / "in"])
    assert cypher(IDS) == [("inbox",)]


@pytest.mark.parametrize(("ids", "sources"), [([], []), (["a"], ["a.csv"]), ([], [""])])
def test_an_unclear_request_is_refused(workspace, ids, sources):
    with pytest.raises(SettingsError):
        workspace.forget(*ids, sources=sources)


def test_the_command_takes_ids_that_start_with_a_dash(wvt, cypher, tmp_path):
    records = [video(name, 0, "A title", [name]) for name in ("-a1", "--b", "c")]
    wvt("ingest", write_records(tmp_path / "videos.jsonl", records))
    done = json.loads(wvt("forget", "-a1", "--b", "typo", "--json").out)
    assert (done["videos"], done["unknown"], done["mined"]) == (2, ["typo"], False)
    assert cypher(IDS) == cypher("MATCH (t:Tag) RETURN t.name") == [("c",)]
    assert "No stored video has the id '-a1'" in wvt("forget", "-a1", code=1).err
    assert "Forgot 1 video" in wvt("forget", "--source", tmp_path / "videos.jsonl").err
