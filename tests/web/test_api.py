from pathlib import Path
from urllib.parse import quote

import pytest

from tests.web.serving import AWKWARD_ID, MARKUP


def every_item(client, address):
    while address:
        page = client.get(address).raise_for_status().json()
        yield from page["items"]
        address = page["next"]


@pytest.fixture
def calls(client, mined, bridge):
    """One address for each operation of the OpenAPI document."""
    ids = {
        "topic_id": bridge.id,
        "event_id": mined.topic(bridge.id).events[0].id,
        "video_id": "stray-1",
        "story_id": mined.stories()[0].id,
    }
    paths = client.get("/openapi.json").json()["paths"]
    assert all(list(operations) == ["get"] for operations in paths.values())
    return {path: path.format(**ids) + "?q=bridge" * ("search" in path) for path in paths}


def test_every_call_answers_with_its_version_and_no_local_path(client, mined, calls):
    for address in calls.values():
        answer = client.get(address).raise_for_status()
        assert answer.json()["version"] == mined.status().version
        assert str(mined.home.parent) not in answer.text


def test_every_call_is_documented(calls):
    manual = (Path(__file__).parents[2] / "docs" / "api.md").read_text("utf-8")
    assert [path for path in calls if f"`{path}`" not in manual] == []


def test_nothing_can_be_written(client):
    methods = ("POST", "PUT", "PATCH", "DELETE")
    assert {client.request(method, "/api/topics").status_code for method in methods} == {405}


def test_following_next_gives_everything_once(client, mined, bridge):
    topics = [topic["id"] for topic in every_item(client, "/api/topics?limit=3&since=2026-01-20")]
    assert topics == [topic.id for topic in mined.topics(since="2026-01-20")]
    videos = [one["id"] for one in every_item(client, f"/api/topics/{bridge.id}/videos?limit=17")]
    assert len(videos) == len(set(videos)) == bridge.size
    assert len(list(every_item(client, "/api/search?q=zorblax&limit=9"))) == 27


def test_a_search_for_topics_counts_its_matches(client):
    (topic,) = client.get("/api/topics?q=zorblax").json()["items"]
    assert topic["matches"] == topic["size"] == 27


def test_text_and_ids_arrive_unchanged(client):
    video = client.get(f"/api/videos/{quote(AWKWARD_ID, safe='')}").json()["item"]
    assert (video["id"], video["description"]) == (AWKWARD_ID, MARKUP)


@pytest.mark.parametrize(
    ("address", "code", "said"),
    [
        ("/api/topics?limit=501", 400, "500"),
        ("/api/topics?offset=-1", 400, "offset"),
        ("/api/topics?chanel=x", 400, "chanel"),
        ("/api/topics?since=2026-02-01&until=2026-01-01", 400, "later"),
        ("/api/search", 400, "'q'"),
        (f"/api/search?q={'a' * 201}", 400, "200 characters"),
        ("/api/events/none/videos", 404, "No event"),
        ("/api/none", 404, "Not Found"),
    ],
)
def test_a_wrong_call_is_explained(client, address, code, said):
    answer = client.get(address)
    assert answer.status_code == code
    assert said in answer.json()["detail"]
