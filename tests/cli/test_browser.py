from urllib.parse import parse_qs, urlsplit
from zipfile import ZipFile

from wvt_graph import Connection, Workspace
from wvt_graph.browser.library import saved_queries


def test_another_servers_browser_is_found_on_its_own_port(local_server):
    own = local_server.start()
    with Workspace(connection=Connection(uri=own.uri, password=own.password)) as workspace:
        assert workspace.browser_url() == own.browser_url


def test_it_opens_the_address_that_it_prints_and_never_shows_the_password(
    wvt, neo4j_connection, monkeypatch
):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    printed = wvt("browser")
    assert opened == []
    assert wvt("browser", "--open").out.split() == opened == printed.out.split()
    (login,) = parse_qs(urlsplit(opened[0]).query)["dbms"]
    assert login.replace("neo4j@", "") == neo4j_connection.uri
    assert neo4j_connection.password.get_secret_value() not in printed.out + printed.err


def test_it_writes_the_bundle_without_a_workspace(wvt, tmp_path, monkeypatch):
    monkeypatch.delenv("NEO4J_URI")
    assert "no workspace" in wvt("browser", code=1).err
    wvt("browser", "-o", tmp_path / "wvt.zip")
    with ZipFile(tmp_path / "wvt.zip") as bundle:
        assert len(bundle.namelist()) == len(saved_queries()) + 2
