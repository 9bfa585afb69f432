import polars as pl
import pytest

from benchmarks.generated_story import generate, with_footage
from benchmarks.structure import evaluate
from tests.mining.structure.stories import burst, groups, ids
from tests.samples import sample, snapshot, write_records
from wvt_graph.errors import InputError, NotFoundError, OutputError, SettingsError
from wvt_graph.jobs.export_story import assignments

CUP = burst("semi", 0, "Cup: Spain vs Chile") + burst("final", 4, "Cup: Spain vs Peru", 9)
STORM = burst("storm", 1, "Storm over the coast") + burst("stray", 40, "Cooking", 1)


@pytest.mark.parametrize("method", ["default", "paper"])
def test_a_story_reads_back_as_it_was_told(workspace, method):
    videos = generate(300, 8, 10).drop("label")
    story = workspace.structure(videos, method=method, timezone="Asia/Tokyo").story
    assert story.arrows
    assert any(event.shared_videos for event in story.events) == (method == "paper")
    assert workspace.story(story.id) == story
    assert [(one.id, one.size) for one in workspace.stories()] == [(story.id, 300)]


def test_the_graph_holds_the_story_as_documented(workspace, cypher, tmp_path):
    workspace.structure(write_records(tmp_path / "cup.jsonl", CUP))
    assert cypher("""
        MATCH (story:Story)-[:HAS_EVENT]->(a:StoryEvent)-[arrow:LEADS_TO]->(b:StoryEvent)
        RETURN story.name, a.size, COUNT { (b)<-[:IN_STORY_EVENT]-(:Video) }, arrow.weight > 0,
               EXISTS { (v:Video {id: 'final-0'}) WHERE v.published_at = b.start }
    """) == [("cup.jsonl", 6, 9, True, True)]


def test_a_file_s_story_covers_that_file_and_replaces_only_itself(workspace, cypher, tmp_path):
    cup = write_records(tmp_path / "cup.jsonl", CUP)
    first = workspace.structure(cup).story
    storm = workspace.structure(write_records(tmp_path / "storm.jsonl", STORM)).story
    assert (groups(storm), storm.other_videos) == ([ids(STORM[:6])], ["stray-0"])

    before = snapshot(cypher)
    assert workspace.structure(cup).story == first
    assert snapshot(cypher) == before

    shorter = workspace.structure(write_records(cup, CUP[:6])).story
    assert (shorter.id, groups(workspace.story(first.id))) == (first.id, [ids(CUP[:6])])
    assert workspace.story(storm.id) == storm
    assert cypher("MATCH (event:StoryEvent) RETURN count(*)") == [(2,)]


def test_a_query_picks_among_the_stored_videos_and_those_just_read(workspace, tmp_path):
    workspace.ingest(write_records(tmp_path / "a.jsonl", CUP[:6] + STORM))
    story = workspace.structure(write_records(tmp_path / "b.jsonl", CUP[6:]), query="spain").story
    assert groups(story) == [ids(CUP[:6]), ids(CUP[6:])]
    assert workspace.structure(query=" SPAIN").story.id == story.id
    with pytest.raises(NotFoundError, match="No stored video"):
        workspace.structure(query="spain storm")


def test_a_topic_s_story_can_be_told_without_writing(workspace):
    workspace.discover(sample())
    topic = workspace.topics(order="size")[0]
    version = workspace.status().version
    story = workspace.topic_story(topic.id)
    assert (story.name, story.size) == (topic.name, topic.size)
    assert (workspace.stories(), workspace.status().version) == ([], version)
    assert workspace.structure(topic=topic.id).story == story
    workspace.discover()
    assert workspace.story(story.id) == story


def test_with_footage_both_signals_beat_either_alone(workspace, tmp_path):
    videos = with_footage(generate(70, 3, 10, vague=0.35), tmp_path, 0.6)
    scores = {}
    for signals in ("text", "visual", "both"):
        story = workspace.structure(videos.drop("label"), signals=signals).story
        scores[signals] = evaluate(videos, assignments(story)).f
    assert scores["both"] > max(scores["text"], scores["visual"]) + 0.05
    assert workspace.story(story.id) == story
    workspace.structure(videos.drop("label"), output=tmp_path / "map.svg")
    assert (tmp_path / "map.svg").read_text("utf-8").count("data:image/jpeg") >= 3


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ({"query": "cup", "topic": "t1"}, SettingsError),
        ({"signals": "audio"}, SettingsError),
        ({"query": "?"}, SettingsError),
        ({"output": "map.png"}, OutputError),
        ({"topic": "t1"}, NotFoundError),
    ],
)
def test_a_wrong_request_stores_nothing(workspace, arguments, error):
    with pytest.raises(error):
        workspace.structure(pl.DataFrame(CUP), **arguments)
    assert workspace.status().videos == 0


def test_too_many_results_are_refused(workspace, monkeypatch):
    monkeypatch.setattr("wvt_graph.jobs.structure.MOST_RESULTS", len(CUP) - 1)
    with pytest.raises(InputError, match="at most 14 videos"):
        workspace.structure(pl.DataFrame(CUP))
