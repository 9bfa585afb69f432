import re
from contextlib import suppress
from datetime import timedelta

import polars as pl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.samples import broken_rules, sample, snapshot
from wvt_graph import Listener
from wvt_graph.demo.corpus import START, generate
from wvt_graph.errors import SettingsError
from wvt_graph.store.graph import Transaction

few_examples = settings(max_examples=3, suppress_health_check=list(HealthCheck))
SHORT = {"window": 9}


def day(number):
    return START + timedelta(days=number)


def days(first, last, seed=1):
    return sample(seed).filter(pl.col("published_at").is_between(day(first), day(last), "left"))


def about(items, word):
    return [item for item in items if word in item.name]


def test_a_replay_finds_the_subjects_and_tells_their_turns(workspace, cypher, tmp_path):
    reports = []
    run = workspace.monitor(sample(), listener=Listener(on_slot=reports.append), window=12)
    generate().select("id", "label").write_csv(tmp_path / "labels.csv")

    assert [report.closed for report in reports] == [True] * 21 + [False]
    assert run.alerts == len(workspace.alerts()) == sum(len(report.alerts) for report in reports)
    assert workspace.evaluate(tmp_path / "labels.csv").f > 0.9
    assert broken_rules(cypher) == {}
    assert not workspace.status().outdated

    storm = workspace.alerts(follow=["quillon"])[::-1]
    assert [alert.kind for alert in storm] == ["new", "recommended", "dead"]
    assert [alert.slot_start for alert in storm[:2]] == [day(36), day(39)]
    assert re.fullmatch(r"2\d videos in this slot, after 0, 0, \d in those before", storm[1].reason)
    assert all("Quillon" in video.title for alert in storm for video in alert.top_videos)
    assert workspace.topic(storm[0].topic_id).status == "dead"

    # Its lulls outlast the window, and it keeps its id all the same.
    strike = workspace.alerts(follow=["northgate"])[::-1]
    assert [alert.kind for alert in strike][:4] == ["new", "dead", "revived", "dead"]
    assert len({alert.topic_id for alert in strike}) == 1

    test = workspace.backtest(tmp_path / "labels.csv")
    assert test.recommended.precision > test.living.precision
    assert test.new_precision > 0.8  # the everyday videos repeat a few words by chance


def test_the_papers_algorithm_recommends_by_theta(workspace, cypher):
    workspace.monitor(sample(), method="paper", theta=0.01)
    assert "vitality rose" in workspace.alerts("recommended")[0].reason
    assert broken_rules(cypher) == {}


@few_examples
@given(st.floats(4, 20), st.integers(1, 9))
def test_alerts_do_not_depend_on_later_videos(workspace, until, seed):
    results = []
    for last in (until, 66):
        workspace.reset()
        workspace.monitor(days(0, last, seed), until=day(until), **SHORT)
        results.append((workspace.alerts(), workspace.topics()))
    assert results[0] == results[1]


@few_examples
@given(st.lists(st.floats(1, 22), min_size=2, max_size=4), st.integers(1, 300), st.integers(1, 9))
def test_stopping_or_dying_anywhere_ends_in_the_same_graph(workspace, cypher, stops, fatal, seed):
    workspace.reset()
    workspace.monitor(days(0, 23, seed), **SHORT)
    in_one_run = snapshot(cypher)
    stream, queries = Transaction.stream, iter(range(fatal, -(10**6), -1))

    def dying(self, name, /, **parameters):
        if next(queries) == 0:
            raise KeyboardInterrupt
        return stream(self, name, **parameters)

    workspace.reset()
    workspace.ingest(days(0, 23, seed))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Transaction, "stream", dying)
        for stop in sorted(stops):
            with suppress(KeyboardInterrupt):
                workspace.monitor(until=day(stop), **SHORT)
    workspace.monitor(**SHORT)

    assert snapshot(cypher) == in_one_run
    assert workspace.monitor().slots == 0


def test_an_open_slot_gives_provisional_topics_and_no_alert(workspace):
    workspace.monitor(days(30, 38.9))
    (early,) = about(workspace.topics(), "Quillon")
    assert early.provisional
    assert workspace.alerts(follow=["quillon"]) == []

    workspace.monitor(days(30, 43))
    assert not workspace.topic(early.id).provisional
    assert workspace.alerts("new", follow=["quillon"])[0].topic_id == workspace.topic(early.id).id


def test_ids_and_notes_last_from_discovery_to_monitoring_and_back(workspace, cypher):
    workspace.discover(days(12, 34))
    (game,) = about(workspace.topics(), "Starfall")
    cypher("MATCH (t:Topic {id: $id}) SET t.note = 'mine' CREATE (:Note)-[:ON]->(t)", id=game.id)
    assert workspace.monitor().slots == 0

    workspace.monitor(days(12, 44))
    assert workspace.topic(game.id).size > game.size
    assert workspace.alerts("new", game.id) == []
    assert broken_rules(cypher) == {}
    alerts = workspace.alerts()

    workspace.discover()
    assert cypher("MATCH (:Note)-[:ON]->(t:Topic) RETURN t.id, t.note") == [(game.id, "mine")]
    assert workspace.alerts() == alerts


def test_late_videos_and_new_view_counts_are_taken_in_and_no_alert_repeats(workspace, cypher):
    videos = days(30, 46)
    storm = pl.col("title").str.contains("Quillon")
    late = videos.filter(storm, pl.col("published_at").is_between(day(39), day(41)))
    workspace.monitor(videos.join(late, on="id", how="anti"))
    (before,), told = about(workspace.topics(), "Quillon"), workspace.alerts()

    workspace.monitor(late)
    larger = workspace.topic(before.id)
    workspace.monitor(videos.filter(storm).with_columns(pl.col("views") * 1000))

    assert larger.size == before.size + late.height
    assert workspace.topic(before.id).saliency > larger.saliency
    assert [alert.id for alert in workspace.alerts()] == [alert.id for alert in told]
    assert broken_rules(cypher) == {}


def test_videos_too_late_for_the_window_are_counted(workspace):
    workspace.monitor(days(21, 28), **SHORT)
    assert workspace.monitor(days(0, 3)).too_late == days(0, 3).height
    assert workspace.status().outdated


def test_a_failed_pull_is_flagged_and_kills_no_topic(workspace):
    reports = []
    workspace.monitor(days(0, 15), until=day(15), beta=0.9)
    energies = {topic.id: topic.energy for topic in workspace.topics()}

    workspace.monitor(until=day(21), listener=Listener(on_slot=reports.append))

    assert [(report.thin, report.alerts) for report in reports] == [(True, [])] * 2
    assert {topic.id: topic.energy for topic in workspace.topics()} == energies


def test_years_without_a_video_are_passed_over(workspace):
    stray = (
        sample().head(1).with_columns(pl.col("published_at").dt.offset_by("-20y"), id=pl.lit("old"))
    )
    assert workspace.monitor(stray, days(0, 7), **SHORT).slots < 12


def test_it_refuses_to_go_on_with_other_slots(workspace):
    workspace.monitor(days(0, 4))
    with pytest.raises(SettingsError, match="wvt discover --slot 1d"):
        workspace.monitor(slot="1d")


def test_history_is_stored_but_not_sent_and_news_is_sent_at_least_once(workspace, receiver):
    listener = Listener(webhook=receiver.url, follow=["ellery", "quillon"])
    workspace.monitor(days(6, 34), listener=listener)
    assert workspace.alerts(follow=["ellery"])
    assert receiver.accepted == []

    receiver.statuses = [500, 302, 503]
    failed = workspace.monitor(days(6, 43), listener=listener)
    assert receiver.accepted == []
    assert failed.undelivered > 0
    assert failed.delivery_problem == "it answered with status 503"

    receiver.statuses = [500]
    assert workspace.monitor(listener=listener).undelivered == 0
    workspace.monitor(listener=listener)
    news = workspace.alerts(follow=listener.follow, since=day(33))[::-1]
    assert sorted(key for key, _ in receiver.accepted) == sorted(alert.id for alert in news)
    assert all(alert["reason"] and alert["top_videos"] for _, alert in receiver.accepted)


def test_a_hidden_topics_alerts_reach_no_webhook_until_it_is_shown_again(workspace, receiver):
    workspace.discover(days(30, 39))
    (storm,) = about(workspace.topics(), "Quillon")
    workspace.edit.hide(storm.id)
    listener = Listener(webhook=receiver.url, follow=["quillon"])

    assert workspace.monitor(days(30, 43), listener=listener).undelivered == 0
    assert receiver.accepted == []

    workspace.edit.undo()
    workspace.monitor(listener=listener)
    assert {alert["topic_id"] for _, alert in receiver.accepted} == {storm.id}


def test_alerts_are_narrowed_to_the_topics_of_a_channel_or_a_platform(workspace):
    of_bridge = pl.col("title").str.contains("Ellery")
    platform = pl.when(of_bridge).then(pl.lit("peertube")).otherwise(pl.lit("youtube"))
    channel = pl.when(of_bridge).then(pl.lit("Harbour ") + pl.col("id")).otherwise("channel")
    videos = days(0, 13).with_columns(platform=platform, channel=channel)
    workspace.monitor(videos)
    bridge = workspace.alerts(follow=["ellery"])

    assert 0 < len(bridge) < len(workspace.alerts())
    assert workspace.alerts(platform="PeerTube") == bridge
    assert workspace.alerts(channel=videos.filter(of_bridge)["channel"][1]) == bridge


@pytest.mark.parametrize(
    "url", ["file:///a", "127.0.0.1/a", "http://a:b@127.0.0.1/", "http://[", "http://127.0.0.1/a b"]
)
def test_a_webhook_must_be_a_plain_web_address(workspace, url):
    with pytest.raises(SettingsError, match="--webhook"):
        workspace.monitor(listener=Listener(webhook=url))
