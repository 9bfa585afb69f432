import re
from html import unescape
from urllib.parse import quote

import pytest

from tests.web.serving import AWKWARD_ID, MARKUP, SECRET, serving
from wvt_graph import Connection, Workspace


def test_the_cypher_of_every_view_finds_something(client, cypher, hostile_paths):
    filtered = f"since=2026-01-02&until=2026-06-01&channel={quote(MARKUP)}1"
    awkward = f"/videos/{quote(AWKWARD_ID, safe='')}"
    for path in [*hostile_paths, awkward, f"/?{filtered}", f"/?q=zorblax&{filtered}"]:
        (query,) = re.findall(r"<pre[^>]*>(.*?)</pre>", client.get(path).text, re.DOTALL)
        assert cypher(unescape(query)), path


def test_only_a_web_address_becomes_a_link(client):
    assert 'href="https://videos.invalid/1"' in client.get("/videos/hostile-1").text
    assert "javascript:" not in client.get("/videos/hostile-2").text


def test_remote_thumbnails_wait_to_be_turned_on(client, mined):
    answer = client.get("/?q=zorblax")
    assert "videos.invalid" not in answer.text
    assert "img-src 'self';" in answer.headers["content-security-policy"]
    with serving(mined, remote_thumbnails=True) as other:
        answer = other.get("/?q=zorblax")
    assert re.findall('<img src="([^"]*)"', answer.text) == ["https://videos.invalid/1.jpg"]
    assert "img-src 'self' http: https:;" in answer.headers["content-security-policy"]


def test_media_is_served_in_ranges(client, mined):
    whole = (mined.home.parent / "media" / "stray-1.mp4").read_bytes()
    part = client.get("/media/stray-1", headers={"Range": "bytes=100-199"})
    assert (part.status_code, part.headers["content-type"]) == (206, "video/mp4")
    assert part.content == whole[100:200]


def test_pictures_are_those_of_reels_and_clusters(client, mined):
    event = mined.explain("stray-1").memberships[0].event
    for name in (mined.video("stray-1").reel, mined.event(event.id).keyframes[0].id):
        assert client.get(f"/pictures/{name}").content.startswith(b"\xff\xd8")


@pytest.mark.parametrize(
    "path",
    [
        "/media/hostile-2",  # its record names a text file
        "/media/hostile-3",  # and this one a text file called .mp4
        "/media/hostile-4",
        "/media/..%2Fsecret.txt",
        "/pictures/..%2F..%2F..%2Fsecret.txt",
        "/pictures/k-0",
        "/pictures/k-%00",
        f"/pictures/{'0' * 32}",
        "/static/..%2Fapp.py",
        "/workspace.id",
        "/docs",
        "/topics/none",
        "/topics/none/map",
        "/events/none",
        "/stories/none",
        "/videos/%3Cscript%3E",
    ],
)
def test_nothing_else_is_served(client, path):
    answer = client.get(path)
    assert answer.status_code == 404
    assert "Not found" in answer.text
    assert SECRET not in answer.text
    assert "<script>" not in answer.text


@pytest.mark.parametrize(
    ("path", "said"),
    [
        ("/?since=soon", "write it as 2026-01-31"),
        ("/?kind=warm", "content-hot"),
        ("/?q=%3F%3F", "no letter or digit"),
        ("/videos/stray-1?t=nan", "finite"),
    ],
)
def test_a_wrong_question_is_explained(client, path, said):
    answer = client.get(path)
    assert answer.status_code == 400
    assert said in answer.text


def test_a_graph_that_cannot_be_used_is_a_503(neo4j_connection, mined, monkeypatch):
    with Workspace(connection=neo4j_connection) as workspace, serving(workspace) as client:
        gone = Connection(**dict(neo4j_connection) | {"database": "gone"})
        monkeypatch.setattr(workspace._session.graph, "connection", gone)
        assert [client.get(path).status_code for path in ("/", "/api/topics")] == [503, 503]
