import polars as pl
import pytest

from tests.jobs.corrections.study import BRIDGE, LANDER, VIDEOS, videos_of
from wvt_graph.jobs.corrections.ignoring import without_ignored, without_terms
from wvt_graph.model import Footage


@pytest.mark.parametrize(
    ("term", "text", "left"),
    [
        ("live", "LIVE: a lively olive, live", "|: a lively olive, |"),
        ("live", "live live live live", "| | | |"),
        ("video", "Vídeo VIDE\u0301O", "| |"),
        ("Élection", "election day", "| day"),
        ("breaking news", "#BreakingNews breaking-news breaking", "#| | breaking"),
        ("don't", "Dont don’t", "| |"),
        ("C++ (a|b)", "c a b, cab.", "|, |."),
        ("mv", "新曲MV公開", "新曲|公開"),
        ("公式", "新曲公式MV", "新曲|MV"),
        ("новости", "НОВОСТИ дня", "| дня"),
        ("straße", "Straße STRASSE", "| |"),
        ("ข่าว", "ดูข่าววันนี้", "ดู|วันนี้"),
    ],
)
def test_a_term_is_cut_as_a_whole_word_in_any_spelling(term, text, left):
    videos = pl.DataFrame({"title": [text], "tags": [[term]]})

    assert without_terms(videos, [term])["title"].item() == left


def test_a_tag_keeps_its_other_words():
    videos = pl.DataFrame({"title": ["", ""], "tags": [["Official", "official trailer"], []]})

    assert without_terms(videos, ["official"])["tags"].to_list() == [["trailer"], []]


def test_ignoring_waits_for_discovery_and_so_does_undoing_it(study):
    placed, (channel,) = study.placed(), VIDEOS.filter(id=videos_of(BRIDGE)[0])["channel"]
    of_channel = set(VIDEOS.filter(channel=channel)["id"])

    def terms():
        return " ".join(term for topic in study.workspace.topics() for term in topic.terms).lower()

    made = study.edit.ignore("KESTREL", "kestrel", channels=[channel.upper()])
    assert [(each.term, each.channel, each.state) for each in made] == [
        ("KESTREL", None, "waiting"),
        (None, channel, "waiting"),
    ]
    assert study.edit.ignore("Kestrel") == []
    assert "kestrel" in terms()

    found = study.workspace.discover()
    assert {each.state for each in study.edit.list()} == {"in force"}
    assert found.videos == study.workspace.status().videos
    assert study.topic(LANDER)
    assert "kestrel" not in terms()
    assert of_channel & placed.keys() and not of_channel & study.placed().keys()

    study.edit.undo()
    study.workspace.discover()
    assert study.placed() == placed


def test_monitoring_ignores_in_the_slots_that_it_takes(study):
    arrivals = study.arrivals(3)
    channel = VIDEOS.filter(label="The Glass Orchard")["channel"][0]
    study.workspace.ingest(arrivals)
    study.edit.ignore("orchard", channels=[channel])

    assert study.workspace.monitor().too_late == 0
    placed = arrivals.filter(pl.col("id").is_in(list(study.placed())))
    assert placed.height and channel not in placed["channel"]
    assert not any("orchard" in topic.name.lower() for topic in study.workspace.topics())


def test_an_ignored_channel_shares_no_footage(study):
    (made,) = study.edit.ignore(channels=VIDEOS["channel"][0])
    videos = VIDEOS.head(3).with_columns(channel=pl.Series([None, made.channel, "Other"]))
    copies = pl.DataFrame({"video": [1, 2, 2], "other": [0, 0, 1]})

    _, footage = without_ignored(
        study.workspace._session.graph, videos, Footage(pl.Series([True] * 3), copies)
    )

    assert (footage.seen.to_list(), footage.copies.rows()) == ([True, False, True], [(2, 0)])
