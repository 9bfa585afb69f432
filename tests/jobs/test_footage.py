import csv
import io
import json
import shutil
import subprocess
import sys

import polars as pl
import pytest

from tests.samples import snapshot, video, write_records
from tests.vision.media import film, jpeg, part
from tests.vision.mock_site import reply, serving
from wvt_graph.demo.clips import RATE, bannered, cropped, mirrored, write_video
from wvt_graph.errors import InputError, NotFoundError, SettingsError
from wvt_graph.jobs.footage import read_footage
from wvt_graph.vision import download

COPIES = "MATCH (a)-[:NEAR_DUPLICATE_OF]->(b) RETURN a.id, b.id ORDER BY a.id, b.id"
RECORDS = [
    video("first", 0, "Bridge falls", media="first.mp4", channel="Witness"),
    video("news", 1, "Evening \x1b[31mnews", media="news.mp4", channel="Desk"),
    video("-flip", 2, "wow", media="flip.mp4"),
    video("other", 3, "A garden", media="other.mp4"),
    video("bare", 4, "No media"),
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder, scene = tmp_path_factory.mktemp("media"), film(1, 9)
    write_video(folder / "first.mp4", scene)
    write_video(folder / "news.mp4", map(bannered, film(2, 3) + part(scene, 3, 7)))
    write_video(folder / "flip.mp4", map(mirrored, part(scene, 2, 8)))
    write_video(folder / "other.mp4", film(3, 3))
    write_records(folder / "videos.jsonl", RECORDS)
    return folder


def test_ingest_writes_copies_and_clusters(workspace, folder, cypher):
    summary = workspace.ingest(folder / "videos.jsonl").footage
    assert (summary.videos, summary.copies, summary.problems) == (4, 2, [])
    assert cypher(COPIES) == [("-flip", "first"), ("news", "first")]
    [aligned] = cypher(
        "MATCH ({id: 'news'})-[r:NEAR_DUPLICATE_OF]->() "
        "RETURN r.starts[0], r.ends[0], r.earlier_starts[0], r.earlier_ends[0], r.seconds"
    )
    assert aligned == pytest.approx((3, 7, 3, 7, 4), abs=0.6)
    clusters = cypher(
        "MATCH (c:NDKCluster), (v:Video {id: c.first_video}) RETURN c.name, c.picture, "
        "c.first_seen = v.published_at AND c.size = COUNT { (c)<-[:SHOWS]-() }"
    )
    assert len(clusters) == summary.clusters > 0
    for name, picture, consistent in clusters:
        assert name.endswith(" Bridge falls")
        assert (workspace.home / picture).is_file()
        assert consistent


def test_the_graph_is_the_same_whatever_the_batches(workspace, folder, cypher):
    workspace.ingest(folder / "videos.jsonl")
    whole = snapshot(cypher)
    workspace.reset()
    workspace.ingest(write_records(folder / "late.jsonl", RECORDS[1:]))
    assert cypher(COPIES) == [("-flip", "news")]
    workspace.ingest(write_records(folder / "early.jsonl", RECORDS[:1]))
    assert snapshot(cypher) == whole


def test_footage_of_a_deleted_video_goes_with_it(workspace, folder, cypher):
    workspace.ingest(folder / "videos.jsonl")
    cypher("MATCH (v:Video) WHERE v.id IN ['first', '-flip'] DETACH DELETE v")
    cypher("MATCH (v:Video {id: 'news'}) REMOVE v.media")
    workspace.ingest(write_records(folder / "bare.jsonl", RECORDS[-1:]))
    assert cypher("MATCH (n) WHERE n:NDKCluster OR n.reel IS NOT NULL RETURN n.id") == [("other",)]
    assert len(list((workspace.home / "footage/reels").iterdir())) == 1
    assert list((workspace.home / "footage/pictures").iterdir()) == []


def test_a_video_that_stops_showing_a_cluster_is_untied(workspace, folder, cypher, tmp_path):
    changing = write_video(tmp_path / "changing.mp4", part(film(1, 9), 3, 7))
    records = write_records(
        folder / "more.jsonl", [*RECORDS, video("changing", 5, media=str(changing))]
    )
    shows = "MATCH ({id: 'changing'})-[r:SHOWS|NEAR_DUPLICATE_OF]->() RETURN DISTINCT type(r)"
    workspace.ingest(records)
    assert len(cypher(shows)) == 2
    write_video(changing, film(4, 2))
    workspace.ingest(records)
    assert cypher(shows) == []


def test_only_changed_videos_are_written_and_lost_links_come_back(workspace, folder, cypher):
    workspace.ingest(folder / "videos.jsonl")
    whole = snapshot(cypher)
    cypher("MATCH ()-[link:SHOWS]->() SET link.untouched = true")
    cypher("MATCH ({id: 'news'})-[link:NEAR_DUPLICATE_OF]->() DELETE link")
    workspace.ingest(folder / "videos.jsonl")
    rewritten = "MATCH (v)-[link:SHOWS]->() WHERE link.untouched IS NULL RETURN DISTINCT v.id"
    assert cypher(rewritten) == [("news",)]
    assert snapshot(cypher, without=("sources", "untouched")) == whole


def test_mining_is_told_of_all_pairs_that_share_footage(workspace, folder):
    workspace.ingest(folder / "videos.jsonl")
    home, videos = workspace.home, pl.DataFrame({"id": [r["id"] for r in RECORDS]})
    footage, window = read_footage(home, videos), read_footage(home, videos[1:])
    assert read_footage(home, videos[4:]) is None
    assert footage.seen.to_list() == [True, True, True, True, False]
    assert footage.copies.rows() == [(1, 0), (2, 0), (2, 1)]
    assert window.copies.rows() == [(1, 0)]


def test_reset_deletes_all_of_wvts_files_and_none_of_the_users(workspace, folder):
    own = workspace.home / "footage" / "mine.mp4"
    own.parent.mkdir(parents=True)
    shutil.copy(folder / "other.mp4", own)
    records = [video("mine", 0, media=str(own)), {"id": "undated", "title": "Skipped"}]
    assert workspace.ingest(write_records(folder / "own.jsonl", records)).skipped_file.exists()
    workspace.reset()
    assert [*workspace.home.glob("footage/*"), *workspace.home.glob("skipped/*")] == [own]


def test_a_folder_whose_files_wvt_would_delete_is_no_workspace(workspace, folder):
    own = workspace.home / "footage" / "thumbnails" / "mine.jpg"
    own.parent.mkdir(parents=True)
    own.touch()
    with pytest.raises(SettingsError, match="wvt needs footage/thumbnails"):
        workspace.ingest(folder / "videos.jsonl")
    assert own.exists()


def test_similar_finds_a_screenshot_a_file_and_an_id(workspace, folder, tmp_path):
    workspace.ingest(folder / "videos.jsonl")
    (tmp_path / "shot.jpg").write_bytes(jpeg(cropped(film(1, 9)[5 * RATE], 0.85)))
    found = workspace.similar(tmp_path / "shot.jpg")
    assert [(each.video.id, each.first) for each in found] == [
        ("first", True),
        ("news", False),
        ("-flip", False),
    ]
    assert [each.segments[0].start for each in found] == pytest.approx([5, 5, 3], abs=0.8)

    clip = write_video(tmp_path / "clip.mp4", map(mirrored, film(3, 3)))
    assert [each.video.id for each in workspace.similar(str(clip))] == ["other"]
    # The first three seconds are the news video's own, so it is first with those.
    assert [(each.video.id, each.first) for each in workspace.similar("news", limit=2)] == [
        ("first", True),
        ("news", True),
    ]


def test_similar_explains_what_it_cannot_search_by(workspace, folder, tmp_path):
    assert workspace.similar(folder / "first.mp4") == []
    workspace.ingest(folder / "videos.jsonl")
    with pytest.raises(NotFoundError, match="neither a file nor the id"):
        workspace.similar("nobody" * 99)
    with pytest.raises(NotFoundError, match="No media has been read for video 'bare'"):
        workspace.similar("bare")
    with pytest.raises(InputError, match="neither a video nor a picture"):
        workspace.similar(folder / "videos.jsonl")
    with pytest.raises(InputError, match="cannot be opened"):
        workspace.similar(tmp_path / "gone.jpg")


def test_commands(wvt, folder):
    assert wvt("export", "matches").out == "video_a,video_b,start_a,end_a,start_b,end_b,score\n"
    records = write_records(
        folder / "all.jsonl", [*RECORDS, video("broken", 5, media="videos.jsonl")]
    )
    said = wvt("ingest", records).err
    assert "of 4 videos, 2 with footage of an earlier one" in said
    assert "videos.jsonl: it is damaged, or neither a video nor a picture." in said
    rows = list(csv.DictReader(io.StringIO(wvt("export", "matches").out)))
    assert [(row["video_a"], row["video_b"]) for row in rows] == [
        ("-flip", "first"),
        ("news", "first"),
    ]
    table = wvt("similar", "-flip").out
    assert "first  first  Bridge falls" in table
    assert "\x1b" not in table
    assert len(json.loads(wvt("similar", folder / "flip.mp4", "--json").out)) == 3


def test_thumbnails_are_fetched_only_on_request_and_only_once(
    workspace, tmp_path, cypher, monkeypatch
):
    frame = film(1, 3)[0]
    with serving({"/a": reply(jpeg(frame)), "/b": reply(jpeg(cropped(frame)))}) as (address, asked):
        records = [
            video(name, day, thumbnail=f"{address}/{name}") for day, name in enumerate("abc")
        ]
        path = write_records(tmp_path / "videos.jsonl", records)
        assert workspace.ingest(path).footage is None
        refused = workspace.ingest(path, fetch_thumbnails=True).footage
        assert ({each.problem for each in refused.problems}, asked) == (
            {"it is not a public address"},
            [],
        )

        monkeypatch.setattr(download, "is_public", lambda ip: ip == "127.0.0.1")
        for _ in range(2):
            summary = workspace.ingest(path, fetch_thumbnails=True).footage
        workspace.ingest(path)
    assert sorted(asked) == ["/a", "/b", "/c", "/c"]
    assert [(each.video, each.problem) for each in summary.problems] == [
        ("c", "its server answers with status 404")
    ]
    assert cypher(COPIES) == [("b", "a")]


def test_the_demos_footage_shows_copies_an_intro_and_events_with_keyframes(workspace, cypher):
    from wvt_graph.demo.run import run_demo

    run_demo(workspace)
    assert len(cypher(COPIES)) == 8
    assert cypher("MATCH (a {channel: 'Evening Desk'})-->(b {channel: a.channel}) RETURN a") == []
    tied = cypher(
        "MATCH (e:Event)-[has:HAS_KEYFRAME]->(c) "
        "RETURN has.videos = COUNT { (e)<-[:IN_EVENT]-()-[:SHOWS]->(c) }"
    )
    assert set(tied) == {(True,)}


def test_the_command_itself_loads_no_codec():
    code = (
        "import sys, wvt_graph.jobs.footage, wvt_graph.vision.findings;"
        "assert not {'av', 'cv2'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
