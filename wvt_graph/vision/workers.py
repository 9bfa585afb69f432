"""Run one function over many inputs, on this machine's cores or on a Dask cluster."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import (
    FIRST_COMPLETED,
    BrokenExecutor,
    CancelledError,
    Executor,
    Future,
    wait,
)
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import islice
from signal import SIG_IGN, SIGINT, signal
from typing import TypeVar

from wvt_graph.errors import ServerError

Job = TypeVar("Job")
Outcome = TypeVar("Outcome")

_JOBS_A_CORE = 4
_CONNECT_SECONDS = 10
_WORKER_ENVIRONMENT = {
    **dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "OPENCV_FOR_THREADS_NUM"), "1"),
    # Without these, glibc hands each frame's memory back to the system and asks for it again.
    **dict.fromkeys(("MALLOC_TRIM_THRESHOLD_", "MALLOC_MMAP_THRESHOLD_"), str(32 << 20)),
}


@dataclass(frozen=True)
class Workers:
    executor: Callable[[], Executor]  # asked for each job, so that a broken one can be replaced
    cores: int
    crash: type[Exception]  # what a job raises when its process dies
    abandon: Callable[[], None] = lambda: None  # ends the jobs in hand, which exit would wait for

    def map(
        self, function: Callable[[Job], Outcome], jobs: Iterable[Job]
    ) -> Iterator[tuple[Job, Outcome | None]]:
        """Yield outcomes as they come. A job that kills its process, even alone, yields None."""
        suspects = []
        try:
            for job, outcome in self._attempt(function, jobs, _JOBS_A_CORE * self.cores):
                if outcome is None:
                    suspects.append(job)
                else:
                    yield job, outcome
            yield from self._attempt(function, suspects, 1)
        except (KeyboardInterrupt, GeneratorExit):
            self.abandon()
            raise

    def _attempt(
        self, function: Callable[[Job], Outcome], jobs: Iterable[Job], at_once: int
    ) -> Iterator[tuple[Job, Outcome | None]]:
        waiting, running = iter(jobs), dict[Future[Outcome], Job]()
        while True:
            for job in islice(waiting, at_once - len(running)):
                running[self._submit(function, job)] = job
            if not running:
                return
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                crashed = isinstance(future.exception(), self.crash)
                yield running.pop(future), None if crashed else future.result()

    def _submit(self, function: Callable[[Job], Outcome], job: Job) -> Future[Outcome]:
        try:
            return self.executor().submit(function, job)
        except BrokenExecutor:  # it broke between being handed over and being used
            return self.executor().submit(function, job)


def local_workers() -> Workers:
    """A process for each core. They start at first need, and leave once idle."""
    from loky import cpu_count, get_reusable_executor

    # A terminal sends Ctrl-C to the workers too, and each would print a traceback.
    deaf = partial(get_reusable_executor, initializer=signal, initargs=(SIGINT, SIG_IGN))
    executor = partial(deaf, env=_WORKER_ENVIRONMENT)
    return Workers(
        executor, cpu_count(), BrokenExecutor, lambda: executor().shutdown(kill_workers=True)
    )


@contextmanager
def open_workers(scheduler: str | None) -> Iterator[Workers]:
    """The Dask cluster whose scheduler is at the given address, or else the local processes."""
    if scheduler is None:
        yield local_workers()
        return
    try:
        from distributed import Client, KilledWorker
    except ImportError as error:
        raise ServerError("--scheduler needs Dask: pip install 'wvt-graph[dask]'.") from error
    try:
        client = Client(scheduler, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ServerError(f"No Dask scheduler answers at {scheduler}: {error}") from error
    with client:
        if not (cores := sum(client.nthreads().values())):
            raise ServerError(f"The Dask cluster at {scheduler} has no worker. Start one.")
        executor = client.get_executor(pure=False)
        try:
            yield Workers(lambda: executor, cores, KilledWorker)
        except CancelledError as error:
            raise ServerError(
                f"The Dask cluster at {scheduler} went away. Run the command again to go on."
            ) from error
