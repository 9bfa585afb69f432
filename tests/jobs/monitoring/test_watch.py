import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from queue import Queue
from threading import Event

from tests.samples import sample, write_records
from wvt_graph import Workspace
from wvt_graph.errors import InputError
from wvt_graph.jobs.monitoring import watch
from wvt_graph.records.summaries import IngestSummary, Monitoring

PATIENCE = 120


def test_a_file_is_whole_once_it_has_stopped_changing(tmp_path, monkeypatch):
    inbox, file = watch._Inbox(tmp_path), tmp_path / "a.jsonl"
    (tmp_path / "b.jsonl.part").write_text("x")

    def look(seconds):
        monkeypatch.setattr(watch.time, "monotonic", lambda: seconds)
        return inbox.whole_files()

    file.write_text("1")
    assert look(0) == []
    file.write_text("12")
    assert (look(4), look(8)) == ([], [file])
    inbox.mark_read([file])
    assert look(12) == []
    file.write_text("123")
    assert (look(13), look(17)) == ([], [file])


def test_it_rides_out_a_bad_file_and_a_restart_of_neo4j(tmp_path, monkeypatch):
    for name in ("POLL_SECONDS", "QUIET_SECONDS", "RETRY_SECONDS"):
        monkeypatch.setattr(watch, name, 0.05)
    (tmp_path / "bad.csv").write_text("no,videos\n1,2\n")
    write_records(tmp_path / "first.jsonl", sample().head(60))
    stop, news = Event(), Queue()

    def heard(kind):
        return next(
            one for one in iter(lambda: news.get(timeout=PATIENCE), None) if isinstance(one, kind)
        )

    with Workspace() as workspace, ThreadPoolExecutor() as pool:
        watching = pool.submit(workspace.watch, tmp_path, stop, on_news=news.put)
        try:
            assert "bad.csv" in str(heard(InputError))
            first = heard(Monitoring)
            workspace.server.stop()
            write_records(tmp_path / "second.jsonl", sample().head(150))
            assert heard(IngestSummary).added == 90
            assert heard(Monitoring).closed_until > first.closed_until
        finally:
            stop.set()
        watching.result(PATIENCE)


def test_a_signal_stops_the_command_cleanly(server_environment, cypher, tmp_path):
    write_records(tmp_path / "videos.jsonl", sample())
    command = [sys.executable, "-m", "wvt_graph.cli", "monitor", "--watch", tmp_path, "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert '"kind": "new"' in process.stdout.readline()
        process.send_signal(signal.SIGTERM)
        process.communicate(timeout=PATIENCE)
    assert process.returncode == 0
    assert cypher("MATCH (header:Wvt) RETURN header.writer") == [(None,)]
