import os
import signal
import subprocess
import sys

import pytest

from wvt_graph.errors import BusyError, GraphError
from wvt_graph.store.writer import hold_lease

EXPIRE = "MATCH (header:Wvt) SET header.writer_until = datetime() - duration({seconds: 1})"
FILE = {"path": "a", "sha256": "b"}


def test_a_second_writer_is_told_who_holds_the_graph(graph, writer):
    held = f"`wvt test` \\(process {os.getpid()} on"
    with pytest.raises(BusyError, match=held), hold_lease(graph, "other"):
        pass


def test_a_killed_writer_does_not_block_the_next(graph, writer, cypher):
    with subprocess.Popen([sys.executable, "-c", ""]) as ended:
        cypher("MATCH (header:Wvt) SET header.writer_pid = $pid", pid=ended.pid)
    with hold_lease(graph, "next"):
        assert cypher("MATCH (header:Wvt) RETURN header.writer_purpose") == [("next",)]


def test_a_writer_paused_past_its_lease_commits_nothing(graph, writer, cypher):
    cypher(EXPIRE)
    with hold_lease(graph, "next"), pytest.raises(BusyError, match="took over"):
        writer.run("write/sources", files=[FILE])
    assert cypher("MATCH (source:Source) RETURN source") == []


def test_a_paused_writer_loses_the_locks_of_its_open_transaction(graph, writer, cypher):
    writer.run("write/sources", files=[FILE])

    def pause_in_mid_transaction():
        with writer.transaction() as paused:
            paused.run("write/sources", files=[{**FILE, "name": "paused"}])
            cypher(EXPIRE)
            with hold_lease(graph, "next") as other:
                other.run("write/sources", files=[{**FILE, "name": "next"}])

    with pytest.raises(GraphError):
        pause_in_mid_transaction()
    assert cypher("MATCH (source:Source) RETURN source.name") == [("next",)]


def test_a_read_that_spans_a_commit_is_repeated(graph, writer):
    versions = []

    def read():
        versions.append(graph.value("read/version"))
        if len(versions) == 1:
            with writer.publication():
                pass
        return versions[-1]

    assert graph.consistently(read) == 1
    assert versions == [0, 1]


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a timer's signal")
def test_ctrl_c_ends_a_query_that_waits_and_leaves_the_graph_usable(graph, writer):
    usual = signal.signal(signal.SIGALRM, signal.default_int_handler)
    with graph.transaction() as locking:
        locking.run("write/outdated", outdated=False)
        for runner in (graph, writer):
            signal.setitimer(signal.ITIMER_REAL, 0.3)
            with pytest.raises(KeyboardInterrupt):
                runner.run("write/outdated", outdated=True)
    signal.signal(signal.SIGALRM, usual)
    writer.run("write/outdated", outdated=False)
    assert graph.value("read/version") == 0
