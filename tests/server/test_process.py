"""Which process counts as a workspace's server, with idle processes that have its arguments."""

import shutil
import subprocess
import sys

import psutil
import pytest

from wvt_graph.server import LocalServer
from wvt_graph.server.process import MAIN_CLASS, home_argument
from wvt_graph.server.record import ServerRecord

needs_posix = pytest.mark.skipif(not psutil.POSIX, reason="Windows holds folders that are in use")


@pytest.fixture
def record_process():
    children = []

    def start(server, *, like_neo4j=True):
        root = server.files.root
        arguments = [MAIN_CLASS, home_argument(root)] if like_neo4j else []
        command = [sys.executable, "-c", "print(flush=True); input()", *arguments]
        child = subprocess.Popen(command, cwd=root, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        children.append(child)
        child.stdout.readline()
        ServerRecord(child.pid, "127.0.0.1:1", "127.0.0.1:2").write(server.files)
        return child

    yield start
    for child in children:
        child.kill()
        child.communicate()


def test_looking_at_a_new_workspace_creates_nothing(tmp_path):
    server = LocalServer(tmp_path / "new")
    assert (server.status().running, server.connection(), server.stop()) == (False, None, False)
    assert not (tmp_path / "new").exists()


def test_a_reused_process_id_is_left_alone(server_at, record_process):
    server = server_at()
    stranger = record_process(server, like_neo4j=False)
    assert not server.status().running
    assert not server.stop()
    assert stranger.poll() is None


def test_a_copied_workspace_leaves_the_original_server_alone(server_at, record_process):
    original, copy = server_at("original"), server_at("copy")
    child = record_process(original)
    shutil.copy(original.files.record, copy.files.record)
    assert not copy.status().running
    assert not copy.stop()
    assert original.status().pid == child.pid


def test_a_dead_server_is_not_running(server_at, record_process):
    server = server_at()
    child = record_process(server)
    child.kill()
    child.wait()
    assert not server.status().running


@pytest.mark.parametrize(
    "text", ["", "123", "{}", '{"pid": -1, "bolt_address": "", "http_address": ""}']
)
def test_a_server_is_stopped_whatever_became_of_its_record(server_at, record_process, text):
    server = server_at()
    child = record_process(server)
    server.files.record.write_text(text)
    assert not server.status().running
    assert server.stop()
    assert child.poll() is not None


@needs_posix
@pytest.mark.parametrize("made_again", [False, True])
def test_the_server_of_a_deleted_workspace_is_ended(server_at, record_process, made_again):
    server = server_at()
    child = record_process(server)
    shutil.rmtree(server.files.root)
    if made_again:
        server.files.create()
    assert server.stop()
    assert child.poll() is not None
