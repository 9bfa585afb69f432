"""Fixtures for all tests: a Neo4j and a browser of their own, and a clean environment."""

import os
import secrets
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.newest_neo4j import newest_neo4j
from wvt_graph.server import LocalServer, java
from wvt_graph.server.jars import MIRROR_VARIABLE
from wvt_graph.settings import Connection

NEO4J_IMAGE = "neo4j:5.26"
QUIET_CHROMIUM = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    # Whatever a page asks for, no name but the loopback's resolves.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--no-proxy-server",
]

settings.register_profile(
    "wvt",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("wvt")


@pytest.fixture(scope="session", autouse=True)
def _clean_environment(tmp_path_factory):
    """No test, and no fixture of any scope, sees the user's database or workspace."""
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.upper().startswith(("NEO4J_", "WVT_")) and name != MIRROR_VARIABLE:
                patch.delenv(name)
        patch.setenv("WVT_HOME", str(tmp_path_factory.mktemp("session") / "home"))
        yield


@pytest.fixture(scope="session", autouse=True)
def _quick_java():
    """Tests are too short for Java's optimising compiler to repay its work."""
    usual, quick = java._environment, {"JAVA_TOOL_OPTIONS": "-XX:TieredStopAtLevel=1"}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(java, "_environment", lambda: usual() | quick)
        yield


@pytest.fixture(autouse=True)
def _own_workspace(tmp_path_factory):
    """Each test's default workspace is new, and servers started in it end with the test."""
    home = tmp_path_factory.getbasetemp() / f"home-{secrets.token_hex(4)}"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WVT_HOME", str(home))
        yield
    for ports in list(home.glob("**/neo4j/ports.json")):
        discard(LocalServer(ports.parents[1]))


def discard(server):
    """Stop a server and delete its folder, which frees its ports for other workspaces."""
    server.stop()
    shutil.rmtree(server.files.root, ignore_errors=True)


@pytest.fixture(scope="session")
def local_server(tmp_path_factory):
    """A running local server, shared by the session. Its path has a space and an accent."""
    server = LocalServer(tmp_path_factory.mktemp("server") / "café corpus")
    try:
        server.start()
        yield server
    finally:
        discard(server)


@pytest.fixture(scope="session")
def neo4j_connection(request, tmp_path_factory):
    """The session's Neo4j: a container where a Docker engine answers, else the local server."""
    if jars := request.config.getoption("neo4j_jars"):
        with newest_neo4j(jars, tmp_path_factory.mktemp("neo4j")) as connection:
            yield connection
        return
    from docker.errors import DockerException
    from testcontainers.community.neo4j import Neo4jContainer

    password = secrets.token_hex(16)
    try:
        container = Neo4jContainer(NEO4J_IMAGE, password=password)
    except DockerException:
        container = None
    if container is None:
        yield request.getfixturevalue("local_server").start()
        return
    container.with_env("NEO4J_dbms_usage__report_enabled", "false")
    with container:
        yield Connection(uri=container.get_connection_url(), password=password, database="neo4j")


def open_driver(connection):
    from neo4j import GraphDatabase

    login = (connection.username, connection.password.get_secret_value())
    return GraphDatabase.driver(connection.uri, auth=login, notifications_min_severity="OFF")


@pytest.fixture(scope="session")
def neo4j_driver(neo4j_connection):
    with open_driver(neo4j_connection) as driver:
        yield driver


@pytest.fixture
def empty_database(neo4j_connection, neo4j_driver):
    """The session's Neo4j without any node. Indexes and constraints stay."""
    with neo4j_driver.session(database=neo4j_connection.database) as session:
        session.run("MATCH (n) CALL (n) { DETACH DELETE n } IN TRANSACTIONS").consume()
    return neo4j_connection


@pytest.fixture(scope="session")
def shared():
    """The folder of real data sets beside the repository."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("needs the real data sets in ../shared")
    return folder


@pytest.fixture(scope="module")
def browser():
    """Chromium from PATH, else Playwright's own. Its event loop ends with the module."""
    from playwright.sync_api import sync_playwright

    executable = shutil.which("chromium") or shutil.which("chromium-browser")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=executable, args=QUIET_CHROMIUM)
        yield chromium
        chromium.close()


@pytest.fixture
def page(browser):
    with browser.new_context() as context:
        yield context.new_page()


@pytest.fixture
def workspace(empty_database):
    """An empty workspace on the session's Neo4j."""
    from wvt_graph import Workspace

    with Workspace(connection=empty_database) as opened:
        yield opened


@pytest.fixture
def cypher(neo4j_connection, neo4j_driver):
    """Runs a query as another program would, and returns its rows as tuples."""

    def run(query, **parameters):
        result = neo4j_driver.execute_query(query, parameters, database_=neo4j_connection.database)
        return [tuple(record) for record in result.records]

    return run


@pytest.fixture
def server_environment(empty_database, monkeypatch):
    """Points commands, in this process or another, at the session's Neo4j."""
    monkeypatch.setenv("NEO4J_URI", empty_database.uri)
    monkeypatch.setenv("NEO4J_PASSWORD", empty_database.password.get_secret_value())


@pytest.fixture
def wvt(server_environment, monkeypatch, capsys):
    """Runs a command line in this process, and checks its exit code."""
    from wvt_graph.cli.app import main

    def run(*arguments, code=0):
        monkeypatch.setattr("sys.argv", ["wvt", *map(str, arguments)])
        with pytest.raises(SystemExit) as ending:
            main()
        printed = capsys.readouterr()
        assert (ending.value.code or 0) == code, printed.err
        return printed

    return run


@pytest.fixture(scope="session", autouse=True)
def queries_run():
    """The names of the queries that this process has sent to Neo4j so far."""
    from wvt_graph.store import graph

    names, query_text = set(), graph.query_text
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(graph, "query_text", lambda name: names.add(name) or query_text(name))
        yield names


def pytest_addoption(parser):
    parser.addoption("--neo4j-jars", type=Path, help="test on the Neo4j 2026 in this folder")


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: "after_all_others" in item.keywords)
