"""What each correction does to the graph, and to all that reads it."""

import polars as pl
import pytest

from tests.jobs.corrections.study import (
    BRIDGE,
    CUP,
    LANDER,
    PHONE,
    STRIKE,
    VIDEOS,
    Study,
    videos_of,
)
from wvt_graph import Listener
from wvt_graph.demo.corpus import SLOT, START
from wvt_graph.errors import NotFoundError, SettingsError
from wvt_graph.store.corrections import forget_videos


def correct_everything(study):
    ids = {subject: study.topic(subject) for subject in (BRIDGE, PHONE, STRIKE, LANDER, CUP)}
    study.edit.rename(ids[PHONE], "Phones")
    study.edit.merge(ids[STRIKE], into=ids[LANDER])
    study.edit.hide(ids[BRIDGE])
    study.edit.move(videos_of(CUP)[0], to=ids[PHONE])
    return ids


def test_a_merged_topic_is_the_sum_of_its_parts(study):
    part, whole = (study.workspace.topic(study.topic(subject)) for subject in (STRIKE, BRIDGE))
    study.edit.merge(part.id, into=whole.name.upper())

    merged = study.workspace.topic(part.id)
    assert (merged.id, merged.name, merged.corrected) == (whole.id, whole.name, ["merged"])
    assert (merged.size, merged.start, merged.end) == (
        part.size + whole.size,
        part.start,
        whole.end,
    )
    support = part.saliency / part.focus + whole.saliency / whole.focus
    assert merged.saliency == pytest.approx(whole.focus * support)
    assert len(merged.events) == len(part.events) + len(whole.events)
    assert [each.id for each in merged.merged] == [part.id]
    path = [event.id for event in merged.events if event.on_path]
    assert [link.target for link in merged.links if link.on_path] == path[1:]


def test_a_topic_whose_videos_are_all_moved_goes_until_that_is_undone(study):
    before, cup, phone = study.snapshot(), study.topic(CUP), study.topic(PHONE)
    moved = [video for video, topic in study.placed().items() if topic == cup]
    study.edit.move(*moved, to=phone)

    assert {study.placed()[video] for video in moved} == {phone}
    assert study.workspace.explain(moved[0]).memberships[0].event.name == "Moved videos"
    assert study.broken_rules() == {}
    with pytest.raises(NotFoundError, match="all its videos were moved"):
        study.workspace.topic(cup)
    study.edit.undo()
    assert study.snapshot() == before


def test_corrections_are_undone_in_any_order(study):
    before, ids = study.snapshot(), correct_everything(study)

    assert [each.kind for each in study.edit.undo("2", "C3")] == ["merge", "hide"]
    assert {subject: study.topic(subject) for subject in ids} == ids
    assert [each.kind for each in study.edit.undo()] == ["move"]
    assert study.workspace.topic(ids[PHONE]).name == "Phones"
    study.cypher("MATCH (c:Correction) DETACH DELETE c")  # as one might in Browser
    study.workspace.discover()
    assert study.snapshot() == before


def test_an_undone_merge_lives_on_in_no_later_correction(study):
    cup, phone, lander = (study.topic(subject) for subject in (CUP, PHONE, LANDER))
    (first,) = study.edit.merge(cup, into=phone)
    study.edit.merge(phone, into=lander)
    study.edit.hide(lander)
    assert [study.topic(subject) for subject in (CUP, PHONE, LANDER)] == [None] * 3

    study.edit.undo(first.id)

    assert [study.topic(subject) for subject in (CUP, PHONE, LANDER)] == [cup, None, None]


def test_what_analysts_add_to_topics_survives(study):
    study.cypher("MATCH (t:Topic) SET t.note = t.id CREATE (:Memo {name: t.id})-[:ON]->(t)")
    ids = correct_everything(study)
    study.cypher("MATCH (t:Topic {id: $id}) SET t.label = 'late'", id=ids[PHONE])
    study.cypher("MATCH (e:Event {corrected: 'added'}) CREATE (:Memo {name: 'moved'})-[:ON]->(e)")

    study.workspace.monitor(study.arrivals(2))
    study.workspace.discover(slot="6d")
    study.edit.undo(everything=True)

    noted = "MATCH (m:Memo)-[:ON]->(t:Topic) WHERE t.id = m.name = t.note RETURN t.id, t.label"
    expected = dict.fromkeys(ids.values()) | {ids[PHONE]: "late"}
    assert set(study.cypher(noted)) >= expected.items()
    assert study.cypher("MATCH (:Memo {name: 'moved'})-[:ON]->(e) RETURN count(e)") == [(1,)]


def test_a_correction_that_lapses_is_reported_and_comes_back(study):
    (made,) = study.edit.rename(study.topic(CUP), "The cup")

    found = study.workspace.discover(since=START + SLOT)
    assert [(each.id, each.state) for each in found.troubled_corrections] == [(made.id, "lapsed")]
    assert "The cup" not in [topic.name for topic in study.workspace.topics()]

    assert study.workspace.discover(since="any").troubled_corrections == []
    assert study.workspace.topic(study.topic(CUP)).name == "The cup"


def test_corrections_follow_their_videos_under_other_settings(study):
    correct_everything(study)

    found = study.workspace.discover(slot="1d", detail=2)

    assert found.troubled_corrections == []
    assert found.topics == len(study.workspace.topics())
    assert study.workspace.topic(study.topic(PHONE)).name == "Phones"
    assert study.topic(STRIKE) == study.topic(LANDER) is not None
    assert study.topic(BRIDGE) is None


def test_evaluation_scores_what_was_mined_unless_asked(study, tmp_path):
    labels = tmp_path / "labels.csv"
    VIDEOS.filter(pl.col("id").is_in(list(study.placed()))).select("id", "label").write_csv(labels)
    study.workspace.monitor(study.arrivals(4))
    scores = study.workspace.evaluate(labels), study.workspace.backtest(labels)

    correct_everything(study)

    assert (study.workspace.evaluate(labels), study.workspace.backtest(labels)) == scores
    assert study.workspace.evaluate(labels, corrected=True).f < scores[0].f - 0.2


def test_exports_mark_corrections_and_read_back_unchanged(study, tmp_path):
    ids = correct_everything(study)
    study.edit.move(videos_of(CUP)[1], to=None)

    marks = dict(study.workspace.table("videos").select("id", "corrected").iter_rows())
    firsts = [videos_of(subject)[0] for subject in (PHONE, STRIKE, BRIDGE, LANDER)]
    assert [marks[video] for video in firsts] == ["renamed", "merged", "hidden", None]
    assert [marks[video] for video in videos_of(CUP)[:3]] == ["moved", "moved", None]
    topics = dict(study.workspace.table("topics").select("id", "corrected").iter_rows())
    assert topics[ids[PHONE]] == ["renamed", "moved"]
    events = set(study.workspace.table("events")["corrected"])
    assert events == {None, "hidden", "merged", "moved", "added"}

    study.workspace.export("videos", tmp_path / "videos.csv")
    assert study.workspace.ingest(tmp_path / "videos.csv").unchanged == len(marks)
    assert study.edit.move_listed(tmp_path / "videos.csv") == []


def test_alerts_take_the_corrected_name_and_hidden_topics_raise_none(workspace, cypher):
    study, heard = Study(workspace, cypher), []
    workspace.monitor(study.arrivals(6))
    bridge, phone = study.topic(BRIDGE), study.topic(PHONE)
    earlier = workspace.alerts()
    assert {bridge, phone} <= {alert.topic_id for alert in earlier}
    study.edit.hide(bridge)
    study.edit.rename(phone, "Handsets")

    workspace.monitor(
        study.arrivals(12), listener=Listener(on_slot=lambda s: heard.extend(s.alerts))
    )

    for alerts in (heard, workspace.alerts()):
        assert bridge not in {alert.topic_id for alert in alerts}
        assert {alert.topic for alert in alerts if alert.topic_id == phone} == {"Handsets"}
    assert {alert.topic_id for alert in workspace.alerts(follow=["handsets"])} == {phone}
    study.edit.undo(everything=True)
    assert all(alert in workspace.alerts() for alert in earlier)
    assert "dead" in {alert.kind for alert in workspace.alerts(topic_id=bridge)}

    study.edit.merge(bridge, into=phone)
    assert [alert.kind for alert in workspace.alerts(topic_id=phone)].count("new") == 1


def test_forgotten_videos_leave_the_corrections(study):
    study.edit.hide(study.topic(CUP))
    study.edit.move(*videos_of(PHONE)[:2], to=None)
    gone = [*videos_of(CUP), videos_of(PHONE)[0]]

    with study.workspace._session.writing("forget") as writer:
        forget_videos(writer, gone)

    stored = str(study.cypher("MATCH (c:Correction) RETURN properties(c)"))
    assert not any(text in stored for text in [*gone, "Copperfield"])
    troubled = study.workspace.discover().troubled_corrections
    assert [each.state for each in troubled] == ["lapsed", "in force"]


def test_a_refused_correction_changes_nothing(study):
    cup, phone, bridge = (study.topic(subject) for subject in (CUP, PHONE, BRIDGE))
    study.edit.hide(bridge)
    for topic in (cup, phone):
        study.edit.rename(topic, "Twin")
    before, edit = study.snapshot(), study.edit
    refusals = [
        (lambda: edit.rename("nope", "A"), NotFoundError, "No topic has the id or name 'nope'"),
        (lambda: edit.rename("twin", "A"), NotFoundError, "Several topics"),
        (lambda: edit.rename(bridge, "A"), NotFoundError, "is hidden"),
        (lambda: edit.rename(cup, " \n"), SettingsError, "from 1 to 200"),
        (lambda: edit.rename(cup, "x" * 201), SettingsError, "from 1 to 200"),
        (lambda: edit.rename(cup, "a\x1b[2J"), SettingsError, "not plain text"),
        (lambda: edit.merge(phone, cup, into=cup), SettingsError, "with itself"),
        (lambda: edit.move(videos_of(CUP)[0], "nope", to=phone), NotFoundError, "'nope'"),
        (lambda: edit.ignore("?!"), SettingsError, "a letter or a digit"),
        (lambda: edit.ignore(channels=["nope"]), NotFoundError, "channel named 'nope'"),
        (lambda: edit.undo("c1", "c9"), NotFoundError, "'c9'"),
    ]
    for attempt, error, message in refusals:
        with pytest.raises(error, match=message):
            attempt()
    assert study.snapshot() == before


def test_a_reset_leaves_no_correction_or_mark(study):
    correct_everything(study)
    study.workspace.reset()

    assert study.cypher("MATCH (n:!Wvt) RETURN labels(n)") == []
