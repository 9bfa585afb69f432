import polars as pl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.samples import sample, video
from wvt_graph.errors import GraphError, SettingsError
from wvt_graph.jobs import ingest

VIDEOS = [
    video("ja", title="【速報】東京タワーに黒猫"),
    video("ko", title="손흥민이 BTS와 만났다"),
    video("th", title="ข่าวน้ำท่วมกรุงเทพวันนี้"),
    video("fr", title="Beyoncé's concert de l'été", tags=["Crème brûlée"]),
    video("ar", title="مُبَارَاة اليوم"),
    video("title", title="Storm over the bridge", views=5, channel="Desk"),
    video("popular", day=9, title="Bridge and storm", views=50),
    video("half", title="Storm", tags=["old bridge"], views=500),
    video("tags", title="Watch this", tags=["#storm", "BRIDGE"], views=5000),
    video("storm", title="Storm", views=50_000),
    video("blank"),
]


@pytest.fixture
def find(workspace):
    workspace.ingest(pl.DataFrame(VIDEOS))
    return lambda text, **options: [one.id for one in workspace.search(text, **options).videos]


def test_any_script_is_found_with_or_without_accents(find):
    wanted = {
        "ja": ["東京", "タワー", "ﾀﾜｰ", "東京タワー 速報", "猫", "黒"],
        "ko": ["손흥민", "bts", "만났다"],
        "th": ["น้ำท่วม", "กรุงเทพ"],
        "fr": ["beyonce", "BEYONCÉ’S", "ete", "l'été", "creme brulee", "cre\u0300me"],
        "ar": ["مباراة"],
    }
    found = {text: find(text) for texts in wanted.values() for text in texts}
    assert found == {text: [key] for key, texts in wanted.items() for text in texts}
    assert find("京都") == find("stor") == []


def test_titles_come_before_tags_then_the_most_viewed(find, workspace):
    assert find("storm bridge") == ["popular", "title", "tags", "half"]
    assert find("storm bridge", limit=2, offset=1) == ["title", "tags"]
    assert workspace.search("storm bridge", limit=1).total == 4
    assert find("storm", since="2026-01-05") == ["popular"]
    assert find("storm", channel="desk") == ["title"]


def test_lucenes_syntax_is_only_text(find):
    assert find("storm AND bridge") == ["popular"]
    assert find("storm OR bridge") == find("title_words:storm") == find("sto*") == []
    assert find('-storm +("bridge^~ \\') == find("storm bridge")


@settings(max_examples=60, suppress_health_check=list(HealthCheck))
@given(st.text(max_size=20) | st.text('+-&|!(){}[]^"~*?:\\/ a猫ก้ـ＂＊\u3000', max_size=8))
def test_no_text_breaks_the_query(find, text):
    try:
        assert set(find(text)) <= {one["id"] for one in VIDEOS}
    except SettingsError as error:
        assert "no letter or digit" in str(error)


def test_a_changed_video_is_found_by_its_new_words_at_once(find, workspace):
    workspace.ingest(pl.DataFrame([video("blank", title="Avalanche", tags=["x" * 300])]))
    assert find("avalanche") == ["blank"]


def test_a_large_first_load_builds_the_index_afterwards_even_if_cut_off(workspace, monkeypatch):
    videos, write = pl.DataFrame(VIDEOS), ingest.write_videos
    monkeypatch.setattr(ingest, "_DEFERRING_COST", 1)

    def write_and_die(*arguments, **options):
        write(*arguments, **options)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(ingest, "write_videos", write_and_die)
        workspace.ingest(videos)
    with pytest.raises(GraphError, match="once their first load has ended"):
        workspace.search("storm")
    workspace.ingest(videos)
    assert workspace.search("storm").total == 5

    workspace.reset()
    workspace.ingest(videos)
    assert workspace.search("storm").total == 5
    assert workspace.doctor().findings == []


def test_topics_are_found_by_their_videos_or_by_name(workspace, cypher):
    workspace.discover(sample())
    best, *_ = workspace.search_topics("quillon")
    in_best = [one for one in workspace.search("quillon", limit=None).videos if one.topic]
    assert best.matches == sum(one.topic.id == best.id for one in in_best) > 10
    assert best not in workspace.search_topics("quillon", until=best.start)
    cypher("MATCH (topic:Topic {id: $id}) SET topic.name = 'Xylophones'", id=best.id)
    assert [(one.id, one.matches) for one in workspace.search_topics("xylophones")] == [
        (best.id, 0)
    ]
