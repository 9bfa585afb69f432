"""Runs a `wvt` command in a forked process, and strikes at a chosen step of it.

A step is a query sent, a program started, a file renamed or a folder deleted. The blow follows
after a delay, so that it can land inside a query, a commit or a write.
"""

import multiprocessing
import os
import signal
import sys
import threading
from contextlib import ExitStack, suppress
from ctypes import c_int
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from wvt_graph.cli.app import main
from wvt_graph.jobs import first_load
from wvt_graph.server import LocalServer
from wvt_graph.store import graph, videos
from wvt_graph.store.queries import query_text

Fault = Literal["wvt", "neo4j", "ctrl-c"]

_FILE_STEPS = ("os.rename", "shutil.rmtree", "subprocess.Popen")
_HANG_SECONDS = 300
_SMALL_BATCH = 1_000

# Importing costs more than a small command does, so each is forked from a process that has.
_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    [
        __name__,
        *(f"wvt_graph.jobs.{job}" for job in ("forget", "monitoring.run", "structure")),
        *("wvt_graph.api", "wvt_graph.mining.structure.story", "wvt_graph.vision.findings"),
    ]
)


class Blow(NamedTuple):
    fault: Fault
    step: int
    delay: float


class Ending(NamedTuple):
    code: int | None  # None if it hung
    steps: int
    errors: str  # all of standard error


@dataclass(frozen=True)
class Command:
    home: Path
    arguments: tuple[str | Path, ...]
    imports: bool = False  # take the load for large enough to need Neo4j's importer

    def run(self, blow: Blow | None, orphans: ExitStack) -> Ending:
        """Processes that outlive the command are left at work until `orphans` closes."""
        steps, log = _FORKS.RawValue(c_int), self.home / "errors.log"
        process = _FORKS.Process(target=self._run, args=(blow, steps, log))
        process.start()
        assert process.pid
        orphans.callback(_end_group, process.pid)
        process.join(_HANG_SECONDS)
        return Ending(process.exitcode, steps.value, log.read_text("utf-8"))

    def _run(self, blow: Blow | None, steps: c_int, log: Path) -> None:
        os.setsid()
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        os.dup2(os.open(log, os.O_WRONLY | os.O_CREAT | os.O_TRUNC), 2)
        signal.signal(signal.SIGINT, signal.default_int_handler)
        os.environ.pop("NEO4J_URI", None)
        videos._BATCH_COST = _SMALL_BATCH
        first_load.LEAST_COST = 1 if self.imports else first_load.LEAST_COST
        timer = threading.Timer(blow.delay, self._strike, [blow.fault]) if blow else None

        def step() -> None:
            steps.value += 1
            if timer and blow and steps.value == blow.step:
                timer.start()

        def text_of(name: str) -> str:
            step()
            return query_text(name)

        vars(graph)["query_text"] = text_of
        sys.addaudithook(lambda event, _: step() if event in _FILE_STEPS else None)
        sys.argv = ["wvt", "--home", str(self.home), *map(str, self.arguments)]
        try:
            main()
        except SystemExit as ending:
            signal.signal(signal.SIGINT, signal.SIG_IGN)
            if timer and timer.is_alive():
                timer.join()
            os._exit(int(ending.code or 0))  # multiprocessing would wait for the idle decoders

    def _strike(self, fault: Fault) -> None:
        if fault == "ctrl-c":
            os.killpg(0, signal.SIGINT)  # as a terminal does
        elif fault == "neo4j" and (server := LocalServer(self.home).status().pid):
            os.kill(server, signal.SIGKILL)
        else:
            os.kill(os.getpid(), signal.SIGKILL)


def _end_group(group: int) -> None:
    with suppress(ProcessLookupError):
        os.killpg(group, signal.SIGKILL)
