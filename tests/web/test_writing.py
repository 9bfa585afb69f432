"""Serving a workspace that changes."""

import re
from concurrent.futures import ThreadPoolExecutor

from markupsafe import escape

from tests.samples import sample
from tests.web.serving import serving


def test_an_empty_workspace_says_what_to_do(workspace):
    with serving(workspace) as client:
        assert "wvt discover FILE" in client.get("/").text
        assert "0 videos" in client.get("/?q=anything").text


def test_readers_get_whole_results_while_they_are_replaced(workspace):
    videos = sample()
    workspace.discover(videos.head(videos.height // 2))
    with serving(workspace) as client, ThreadPoolExecutor(4) as pool:

        def read():
            pages = [client.get("/api/topics").json()]
            while not writing.done():
                assert client.get("/").status_code == 200
                pages.append(client.get("/api/topics").json())
            return [*pages, client.get("/api/topics").json()]

        before = client.get("/api/topics").json()
        writing = pool.submit(workspace.discover, videos)
        pages = [
            page for reader in [pool.submit(read) for _ in range(3)] for page in reader.result()
        ]
        writing.result()
    assert before["items"] != pages[-1]["items"]
    assert all(page in (before, pages[-1]) for page in pages)


def test_the_overview_shows_alerts_and_corrections(workspace):
    videos = sample()
    workspace.monitor(videos.head(videos.height // 8))
    newest = workspace.alerts()[0]
    with serving(workspace) as client:
        aside = client.get("/").text.partition("<aside>")[2]
        assert escape(newest.reason) in aside
        assert client.get(re.findall('href="([^"]*)"', aside)[0]).url.path.endswith(newest.topic_id)
        page = client.get(f"/api/alerts?kind={newest.kind}&topic_id={newest.topic_id}").json()
        assert page["items"][0]["id"] == newest.id

        (correction,) = [*workspace.edit.rename(newest.topic_id, "<Ours>")]
        overview = client.get("/").text
        assert "corrected: renamed" in overview
        assert escape(correction.description) in overview
