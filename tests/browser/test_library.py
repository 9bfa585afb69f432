"""The saved queries and the style, against a real graph and in Neo4j Browser itself."""

import base64
import json
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from neo4j.graph import Path as GraphPath
from playwright.sync_api import expect

from tests.full_graph import full_graph  # noqa: F401
from wvt_graph.browser.library import saved_queries, style, write_bundle
from wvt_graph.errors import OutputError
from wvt_graph.store.declarations import NODES, RELATIONSHIPS

QUERIES = {query.id: query for query in saved_queries()}
DROP = """([name, content]) => {
  const files = new DataTransfer();
  files.items.add(new File([Uint8Array.from(atob(content), (c) => c.charCodeAt(0))], name));
  return files;
}"""


@pytest.fixture
def run(full_graph):  # noqa: F811
    """Run a saved query, with words between its empty quotes."""

    def saved(name, *wanted):
        text = QUERIES[name].text
        for words in wanted:
            text = text.replace("'' AS wanted", f"{json.dumps(words)} AS wanted", 1)
        return full_graph[1](text)

    return saved


@pytest.fixture
def workspace(full_graph):  # noqa: F811
    return full_graph[0]


@pytest.mark.parametrize("name", QUERIES)
def test_each_query_answers_as_it_is(run, name):
    rows = run(name)
    assert 0 < len(rows) <= 1000
    assert all(any(row[column] is not None for row in rows) for column in rows[0].keys()[:2])


def test_a_topic_is_chosen_by_its_id_or_a_part_of_its_name(run, workspace):
    topic = workspace.topic(workspace.topics(order="size")[1].id)
    energies = run("topic/energy", topic.id)
    assert [row["videos"] for row in energies] == topic.slot_sizes
    assert max(len(row["chart"]) for row in energies) == 20
    assert len(run("topic/trajectory", topic.id)) == len(topic.events)
    assert run("topic/channels", topic.id)[0]["videos"] == topic.channels[0].videos
    assert run("topic/videos", topic.id)[0]["title"] == topic.top_videos[0].title
    assert topic.id in [row["id"] for row in run("find/topics", topic.name[1:].upper())]
    assert run("topic/trajectory", "no such topic") == []


def test_videos_events_and_days_are_chosen_by_what_is_typed(run, workspace):
    topic = workspace.topic(workspace.topics()[1].id)
    video, link = topic.top_videos[0], topic.links[0]
    assert run("why/video_in_topic", video.id)[0]["topic"] == topic.name
    linked = run("why/events_linked", link.source)
    assert {row["link"][0].start_node["id"] for row in linked} == {link.source}
    day = run("find/day", video.published_at.date().isoformat())
    assert topic.name in [row["topic"] for row in day]
    found = run("find/videos", "Bridge AND collaps*")
    assert found
    assert all("collaps" in f"{row['title']} {row['video']['tags']}".lower() for row in found)


def test_the_first_to_post_footage_is_the_one_that_similar_names(run, workspace):
    first = workspace.similar("stray-1")[0].video
    assert run("footage/first_posted", "stray-1")[0]["published"] == first.published_at


def test_no_query_writes_or_draws_more_than_browser_shows(run, neo4j_driver):
    for name, query in QUERIES.items():
        assert neo4j_driver.execute_query(f"EXPLAIN {query.text}").summary.query_type == "r"
        paths = [value for row in run(name) for value in row if isinstance(value, GraphPath)]
        assert len({node for path in paths for node in path.nodes}) <= 300


def test_the_style_names_only_what_the_graph_has():
    declared = {f"node.{label}" for label in NODES} | {f"relationship.{t}" for t in RELATIONSHIPS}
    assert set(style()) - declared == {"node", "relationship"}
    assert style()["node.Topic"]["caption"] == "{name}"


def test_the_manual_lists_every_query():
    manual = (Path(__file__).parents[2] / "docs" / "graph.md").read_text("utf-8")
    assert [query.title for query in QUERIES.values() if query.title not in manual] == []


def test_a_bundle_must_be_named_as_browser_expects(tmp_path):
    with pytest.raises(OutputError, match=r"\.zip"):
        write_bundle(tmp_path / "queries")


def log_in(page, workspace):
    """Returns the list of other hosts that the page will have asked for anything."""
    connection, foreign = workspace.connect(), []
    own = {urlsplit(connection.uri).netloc, urlsplit(connection.browser_url).netloc}

    def stop(route):
        foreign.append(route.request.url)
        route.abort()

    def note(socket):
        foreign.extend({urlsplit(socket.url).netloc} - own)

    page.context.route(lambda url: urlsplit(url).netloc not in own, stop)
    page.on("websocket", note)
    page.goto(connection.browser_url)
    page.get_by_test_id("password").fill(connection.password.get_secret_value())
    page.get_by_test_id("connect").click()
    expect(page.get_by_test_id("password")).to_be_hidden(timeout=30_000)
    return foreign


def run_favourite(page, folder, title):
    page.get_by_test_id(f"expandFolder-{folder}").click()
    item = page.get_by_test_id(f"scriptTitle-{title}")
    item.locator("..").get_by_title("Run").click()


def assert_draws_a_styled_trajectory(page, topic):
    query = QUERIES["topic/trajectory"]
    run_favourite(page, query.folder, query.title)
    frame = page.get_by_test_id("frame").filter(has_text=query.title)
    for selector, shapes, number in [
        ("node.Event", "g.node circle", len(topic.events)),
        ("node.Topic", "g.node circle", 1),
        ("relationship.NEXT", "g.relationship path", sum(link.on_path for link in topic.links)),
    ]:
        drawn = frame.locator(f"{shapes}[fill='{style()[selector]['color']}']")
        expect(drawn).to_have_count(number, timeout=30_000)
    expect(frame.locator("g.node").filter(has_text=topic.name.split()[0]).first).to_be_visible()


def test_browser_opens_on_the_hot_topics_and_draws_a_trajectory(workspace, page):
    foreign = log_in(page, workspace)
    hottest = workspace.topics(order="heat")[0].name.split()[0]
    expect(page.locator("g.node").filter(has_text=hottest).first).to_be_visible(timeout=30_000)
    page.get_by_test_id("navigationFavorites").click()
    assert_draws_a_styled_trajectory(page, workspace.topic(workspace.topics()[0].id))
    assert foreign == []


def test_another_servers_browser_takes_all_in_one_import(workspace, page, tmp_path):
    page.route("**/wvt.js*", lambda route: route.fulfill(body="", content_type="text/javascript"))
    log_in(page, workspace)
    write_bundle(tmp_path / "wvt.zip")
    content = base64.b64encode((tmp_path / "wvt.zip").read_bytes()).decode()
    files = page.evaluate_handle(DROP, ["wvt.zip", content])
    page.get_by_test_id("navigationFavorites").dispatch_event("drop", {"dataTransfer": files})

    page.get_by_test_id("navigationFavorites").click()
    run_favourite(page, "wvt 0 style", "Apply wvt's style")
    assert_draws_a_styled_trajectory(page, workspace.topic(workspace.topics()[0].id))
