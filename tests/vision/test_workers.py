import os
import socket
from contextlib import contextmanager

import psutil
import pytest
from distributed import LocalCluster

from tests.vision.media import film, uploads
from wvt_graph.errors import WvtError
from wvt_graph.progress import Progress
from wvt_graph.vision import workers
from wvt_graph.vision.findings import examine


def test_a_job_that_kills_its_process_fails_alone():
    outcomes = workers.local_workers().map(lambda n: os._exit(1) if n == 3 else n * n, range(12))
    assert dict(outcomes) == {n: None if n == 3 else n * n for n in range(12)}


def test_a_cluster_that_loses_a_worker_gives_what_local_processes_do(tmp_path):
    table = uploads(tmp_path, **{f"v{n}": film(1 + n % 2, 9)[n : n + 48] for n in range(12)})
    with LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        scheduler_port=0,
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        silence_logs=50,
        local_directory=str(tmp_path / "dask"),
    ) as cluster:
        victims = [cluster.workers[0].pid]

        class Killing(Progress):
            @contextmanager
            def step(self, title, total=None):
                yield lambda _: victims and psutil.Process(victims.pop()).kill()

        findings = examine(tmp_path / "cluster", table, cluster.scheduler_address, Killing())
    local = examine(tmp_path / "local", table)
    assert not victims
    assert findings.media.equals(local.media)
    assert findings.segments.equals(local.segments)
    assert findings.segments["video"].n_unique() == 10


def test_a_scheduler_that_does_not_answer_is_named(monkeypatch):
    monkeypatch.setattr(workers, "_CONNECT_SECONDS", 0.3)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{deaf.getsockname()[1]}"
        with (
            pytest.raises(WvtError, match=f"No Dask scheduler answers at {address}"),
            workers.open_workers(address),
        ):
            pass
