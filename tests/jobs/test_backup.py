import json
import shutil
import stat
from zipfile import ZipFile, ZipInfo

import psutil
import pytest

from tests.conftest import discard, open_driver
from tests.samples import sample, snapshot
from wvt_graph import Connection, Workspace
from wvt_graph.errors import (
    BusyError,
    GraphError,
    InputError,
    NotFoundError,
    ServerError,
    SettingsError,
)
from wvt_graph.server.backup_file import unpack_backup
from wvt_graph.store.graph import Graph
from wvt_graph.store.writer import hold_lease

MANIFEST = {
    "format": 1,
    "graph_format": 1,
    "made": "2026-01-01T00:00:00Z",
    "videos": 0,
    "topics": 0,
}
ENTRIES = {"wvt-backup.json": json.dumps(MANIFEST), "neo4j.dump": "no dump", "workspace.id": "id"}
FILES = {"wvt.toml": 'slot = "1w"\n', "footage/pictures/é.jpg": "a picture"}


def write_zip(path, entries):
    with ZipFile(path, "w") as archive:
        for name, content in entries.items():
            if content is not None:
                archive.writestr(name, content)
    return path


def query(workspace, text):
    with open_driver(workspace.connect()) as driver:
        return [tuple(record) for record in driver.execute_query(text).records]


def state(workspace):
    files = {name: (workspace.home / name).read_text() for name in [*FILES, "workspace.id"]}
    return files, snapshot(lambda text: query(workspace, text)), workspace.topics()


@pytest.fixture(scope="module")
def moved(tmp_path_factory):
    """A workspace restored in a new folder, its backup, and the state of the deleted original."""
    folder = tmp_path_factory.mktemp("backup")
    first, second = Workspace(folder / "first"), Workspace(folder / "second café")
    try:
        first.discover(sample().head(120))
        for name, text in FILES.items():
            (first.home / name).parent.mkdir(parents=True, exist_ok=True)
            (first.home / name).write_text(text)
        query(first, "MATCH (topic:Topic) SET topic.note = 'an analyst was here'")
        first.edit.rename(first.topics()[0].id, "Ours")
        first.mark_brief(first.brief())
        original, password = state(first), first.connect().password.get_secret_value()

        assert first.backup(folder / "backup").videos == 120
        assert first.server.status().running
        assert password.encode() not in (folder / "backup").read_bytes()
        discard(first.server)
        shutil.rmtree(first.home)

        second.restore(folder / "backup")
        yield second, folder / "backup", original
    finally:
        for workspace in (first, second):
            workspace.close()
            discard(workspace.server)


def test_the_whole_workspace_arrives_and_knows_its_new_place(moved):
    workspace, backup, original = moved
    assert state(workspace) == original
    assert query(workspace, "MATCH (n:Wvt) RETURN n.home, n.writer") == [
        (str(workspace.home), None)
    ]
    assert not psutil.POSIX or backup.stat().st_mode & 0o077 == 0


def test_corrections_and_the_mark_of_the_last_brief_arrive(moved):
    workspace, _, _ = moved
    assert [each.state for each in workspace.edit.list()] == ["in force"]
    assert workspace.brief().items == []
    assert "Ours" in [item.topic for item in workspace.brief(again=True).items]


def test_data_is_not_replaced_unasked_or_under_a_writer(moved, tmp_path):
    workspace, backup, _ = moved
    pid, asked = workspace.server.status().pid, []
    for consent in (False, asked.append):
        with pytest.raises(SettingsError, match="--yes"):
            workspace.restore(backup, replace=consent)
    assert "nodes, wvt.toml, footage" in asked[0]

    graph = Graph(workspace.connect())
    with hold_lease(graph, "discover"):
        with pytest.raises(BusyError, match="wvt discover"):
            workspace.restore(backup, replace=True)
        with pytest.raises(BusyError, match="wvt discover"):
            workspace.backup(tmp_path / "second")
    graph.close()
    assert (workspace.server.status().pid, list(tmp_path.iterdir())) == (pid, [])


def test_a_restore_that_fails_at_its_last_step_leaves_what_was_there(moved, tmp_path):
    workspace, backup, _ = moved
    query(workspace, "CREATE (:Note {text: 'since the backup'})")
    before, login = state(workspace), workspace.connect()
    with ZipFile(backup) as archive:
        entries = {name: archive.read(name) for name in ("wvt-backup.json", "neo4j.dump")}
    mismatched = write_zip(tmp_path / "mismatched", entries | {"workspace.id": "another"})

    with pytest.raises(GraphError, match="another workspace"):
        workspace.restore(mismatched, replace=True)
    assert (state(workspace), workspace.connect()) == (before, login)
    assert not (workspace.home / ".restore").exists()


def test_a_dump_that_neo4j_cannot_load_leaves_nothing(tmp_path):
    with Workspace() as workspace, pytest.raises(ServerError, match="database load"):
        workspace.restore(write_zip(tmp_path / "backup", ENTRIES))
    assert [path.name for path in workspace.home.iterdir()] == ["neo4j"]
    assert not workspace.server.files.data.exists()


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"../outside": ""}, "no backup does"),
        ({"/outside": ""}, "no backup does"),
        ({"footage/../../outside": ""}, "no backup does"),
        ({"footage/..\\..\\outside": ""}, "no backup does"),
        ({"neo4j/custom.conf": "server.default_listen_address=0.0.0.0"}, "no backup does"),
        ({"wvt.toml/file": ""}, "no backup does"),
        ({"footage": ""}, "no backup does"),
        ({"neo4j.dump": None}, "lacks neo4j.dump"),
        ({"wvt-backup.json": None}, "did not write it"),
        ({"wvt-backup.json": "[" * 100_000}, "damaged"),
        ({"wvt-backup.json": '{"format": 99, "graph_format": 1}'}, "newer wvt"),
        ({"wvt-backup.json": '{"format": 1, "graph_format": 99}'}, "newer wvt"),
    ],
    ids=lambda value: value if isinstance(value, str) else next(iter(value)),
)
def test_a_strange_archive_is_refused_before_anything_is_touched(tmp_path, change, reason):
    with Workspace() as workspace, pytest.raises(InputError, match=reason):
        workspace.restore(write_zip(tmp_path / "backup", ENTRIES | change), replace=True)
    assert not workspace.home.exists()


@pytest.mark.parametrize(
    "harm",
    [lambda data: data[:-30], lambda data: data.replace(b"no dump", b"no dumb"), lambda _: b""],
    ids=["cut short", "a byte changed", "empty"],
)
def test_a_damaged_file_is_refused(tmp_path, harm):
    path = write_zip(tmp_path / "backup", ENTRIES)
    path.write_bytes(harm(path.read_bytes()))
    with Workspace() as workspace, pytest.raises(InputError, match="damaged"):
        workspace.restore(path)
    assert not (workspace.home / "workspace.id").exists()


def test_a_link_in_an_archive_becomes_a_plain_file(tmp_path):
    link = ZipInfo("footage/link")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    unpack_backup(write_zip(tmp_path / "backup", ENTRIES | {link: "../.."}), tmp_path / "out")
    assert (tmp_path / "out" / "footage" / "link").read_text() == "../.."


def test_an_archive_that_would_fill_the_disk_is_refused(tmp_path, monkeypatch):
    usage = shutil.disk_usage(tmp_path)._replace(free=50)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    with pytest.raises(InputError, match="more than this disk has free"):
        unpack_backup(write_zip(tmp_path / "backup", ENTRIES), tmp_path / "out")


def test_only_the_workspaces_own_graph_is_backed_up_or_replaced(tmp_path, neo4j_connection):
    backup = write_zip(tmp_path / "backup", ENTRIES)
    with Workspace(connection=Connection(uri=neo4j_connection.uri)) as workspace:
        for action in (workspace.backup, workspace.restore):
            with pytest.raises(ServerError, match="NEO4J_URI"):
                action(backup)
    with Workspace() as workspace, pytest.raises(NotFoundError, match="holds no graph"):
        workspace.backup(backup)
    assert ZipFile(backup).namelist() == list(ENTRIES)
