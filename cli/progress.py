"""Progress on standard error: bars on a terminal, a line for each slow step in a log."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING

from wvt_graph.progress import Advance, Progress

from .output import say

if TYPE_CHECKING:
    import rich.progress

_SLOW_SECONDS = 2.0


class TerminalProgress(Progress):
    def __init__(self) -> None:
        self._bars: rich.progress.Progress | None = None
        self._lock = threading.Lock()

    @contextmanager
    def step(self, title: str, total: int | None = None) -> Iterator[Advance]:
        with self._bar(title, total) if sys.stderr.isatty() else _line(title) as advance:
            yield advance

    @contextmanager
    def _bar(self, title: str, total: int | None) -> Iterator[Advance]:
        with self._lock:
            bars = self._bars = self._bars or _start_bars()
            task = bars.add_task(title, total=total)
        try:
            yield partial(bars.advance, task)
        finally:
            with self._lock:
                bars.remove_task(task)
                if not bars.tasks:
                    bars.stop()
                    self._bars = None


@contextmanager
def _line(title: str) -> Iterator[Advance]:
    timer = threading.Timer(_SLOW_SECONDS, say, [f"{title}..."])
    timer.daemon = True
    timer.start()
    try:
        yield lambda _units: None
    finally:
        timer.cancel()


def _start_bars() -> "rich.progress.Progress":
    from rich import progress
    from rich.console import Console

    bars = progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TimeElapsedColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
    )
    bars.start()
    return bars
