"""One mined workspace for all of these tests. None of them may change it."""

from urllib.parse import urlsplit

import pytest

from tests.samples import write_records
from tests.web.serving import AWKWARD_ID, hostile_records, serving
from wvt_graph import Workspace
from wvt_graph.demo.corpus import generate
from wvt_graph.demo.footage import add_footage


@pytest.fixture(scope="session")
def _mined(neo4j_connection, tmp_path_factory):
    folder = tmp_path_factory.mktemp("web")
    write_records(folder / "sample.jsonl", add_footage(generate(), folder).drop("label"))
    write_records(folder / "hostile.jsonl", hostile_records(folder))
    with Workspace(folder / "home", connection=neo4j_connection) as workspace:
        yield workspace


@pytest.fixture
def mined(_mined, cypher):
    """Mined again only if another test has used the database since."""
    if cypher("MATCH (header:Wvt), (:Story) RETURN DISTINCT header.home") != [(str(_mined.home),)]:
        cypher("MATCH (n) DETACH DELETE n")
        _mined.discover(_mined.home.parent / "*.jsonl")
        _mined.structure(query="Port Ellery")
        _mined.structure(query="zorblax")
    return _mined


@pytest.fixture(scope="session")
def _client(_mined):
    with serving(_mined) as client:
        yield client


@pytest.fixture
def client(mined, _client):
    return _client


@pytest.fixture
def bridge(mined):
    """The sample's topic that has footage."""
    return mined.search_topics("Port Ellery bridge")[0]


@pytest.fixture
def hostile_paths(mined):
    """Each view that shows the hostile records."""
    topic = mined.topic(mined.video(AWKWARD_ID).topic.id)
    story = next(story for story in mined.stories() if "zorblax" in story.name.lower())
    return [
        "/",
        "/?q=zorblax",
        f"/topics/{topic.id}",
        f"/topics/{topic.id}/videos",
        f"/topics/{topic.id}/map",
        f"/stories/{story.id}",
        f"/events/{topic.events[0].id}",
        "/videos/hostile-1",
        "/videos/hostile-2",
    ]


@pytest.fixture
def visitor(browser, client):
    """A page that fails its test on a console error, a dialog, or a request to another host."""
    faults, ours = [], urlsplit(str(client.base_url)).netloc
    with browser.new_context(base_url=str(client.base_url)) as context:
        page = context.new_page()
        page.set_default_timeout(20_000)
        page.on("console", lambda line: line.type == "error" and faults.append(line.text))
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda dialog: faults.append(dialog.message) or dialog.dismiss())
        page.on(
            "request",
            lambda sent: urlsplit(sent.url).netloc in ("", ours) or faults.append(sent.url),
        )
        yield page
    assert faults == []
