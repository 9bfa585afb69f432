"""Runs a `wvt` command in a process of its own, and measures it from outside and within."""

import json
import os
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from wvt_graph.progress import Advance, Progress

if TYPE_CHECKING:
    from wvt_graph import Workspace

_SAMPLE_SECONDS = 0.1
_WARM_UPS = 4
_stages: dict[str, float] = defaultdict(float)


@dataclass(frozen=True)
class Timing:
    seconds: float
    python_mb: int  # peak resident memory
    together_mb: int  # the same, with the workspace's Neo4j and whatever else the command starts
    cpu_seconds: float  # of all those; unlike `seconds`, it says something on a busy machine
    stages: dict[str, float]  # some overlap

    def __str__(self) -> str:
        stages = ", ".join(f"{stage} {took:.2f}" for stage, took in self.stages.items())
        return (
            f"  {self.seconds:.2f} s ({self.cpu_seconds:.0f} s of CPU), "
            f"{self.python_mb} MB ({self.together_mb} with Neo4j)\n  {stages}"
        )


@contextmanager
def scratch_workspace() -> Iterator["Workspace"]:
    """A workspace on a server of its own. Both are gone afterwards."""
    from wvt_graph import Workspace

    with TemporaryDirectory() as home, Workspace(home, own_server=True) as workspace:
        try:
            yield workspace
        finally:
            workspace.server.stop()


def warm(workspace: "Workspace") -> None:
    """Have the server plan and compile what discovery asks of it, and leave the graph empty."""
    from benchmarks.generate import generate

    videos = generate(3_000, 90, seed=2).drop("label")
    for _ in range(_WARM_UPS):
        workspace.discover(videos)
        workspace.topics()
        workspace.reset()


def time_command(workspace: "Workspace", *arguments: object) -> Timing:
    import psutil

    workspace.close()  # a connected client would keep a first load from using the importer
    stages = workspace.home / "stages.json"
    command = [sys.executable, "-m", __spec__.name, stages, "--home", workspace.home, *arguments]
    environment = {name: value for name, value in os.environ.items() if "NEO4J_" not in name}
    python = together = 0
    running = psutil.Process(workspace.server.status().pid)
    spent: dict[int, float] = {}
    spent_before = sum(running.cpu_times()[:2])
    started = time.perf_counter()
    with psutil.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, env=environment) as child:
        while True:
            with suppress(psutil.Error):
                server = workspace.server.status().pid
                others = {*child.children(), *([psutil.Process(server)] if server else [])}
                python = max(python, own := child.memory_info().rss)
                together = max(together, own + sum(one.memory_info().rss for one in others))
                spent |= {one.pid: sum(one.cpu_times()[:2]) for one in (child, *others)}
            with suppress(psutil.TimeoutExpired):
                code = child.wait(_SAMPLE_SECONDS)
                break
    seconds = time.perf_counter() - started
    if code:
        raise SystemExit(f"wvt {arguments[0]} ended with status {code}")
    cpu_seconds = sum(spent.values()) - spent_before
    return Timing(
        seconds, python >> 20, together >> 20, cpu_seconds, json.loads(stages.read_text())
    )


class _Stopwatch(Progress):
    @contextmanager
    def step(self, title: str, total: int | None = None) -> Iterator[Advance]:
        started = time.perf_counter()
        with super().step(title, total) as advance:
            yield advance
        _stages[title] += time.perf_counter() - started


def _run_command(stages: Path) -> None:
    from wvt_graph.cli import app, progress

    vars(progress)["TerminalProgress"] = _Stopwatch
    try:
        app.main()
    finally:
        stages.write_text(json.dumps(_stages))


if __name__ == "__main__":
    _run_command(Path(sys.argv.pop(1)))
