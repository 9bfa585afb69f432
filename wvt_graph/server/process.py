"""Recognises and ends a workspace's server process, and never any other."""

import time
from contextlib import suppress
from pathlib import Path

import psutil

from wvt_graph.errors import ServerError

MAIN_CLASS = "org.neo4j.server.CommunityEntryPoint"
POLL_SECONDS = 0.02
_SHUTDOWN_SECONDS = 120
_KILL_SECONDS = 10


def home_argument(root: Path) -> str:
    return f"--home-dir={root}"


def serves(pid: int, root: Path) -> bool:
    """Whether `pid` is a server that was started on `root` and still has that very folder."""
    return all(_ties(pid, root))


def stop_servers(root: Path, *, gently: bool = True) -> bool:
    """End every server that could write to `root`, recorded or not. False if there was none."""
    tied = [process for process in psutil.process_iter() if any(_ties(process.pid, root))]
    for process in tied:
        with suppress(psutil.NoSuchProcess):
            # A server whose folder was moved or deleted would shut down into the wrong one.
            if gently and serves(process.pid, root):
                process.terminate()
                if _ends_within(process, _SHUTDOWN_SECONDS):
                    continue
            _kill(process)
    return bool(tied)


def _kill(process: psutil.Process) -> None:
    """End a server at once. It recovers every committed transaction at its next start."""
    process.kill()
    if not _ends_within(process, _KILL_SECONDS):
        raise ServerError(f"Neo4j (process {process.pid}) does not end. Is its disk responding?")


def _ties(pid: int, root: Path) -> tuple[bool, bool]:
    """Whether the process is a server that names `root`, and whether it is one that works in it.

    The two differ once a workspace is moved or deleted under its server.
    """
    named = inside = False
    with suppress(psutil.Error, OSError):
        process = psutil.Process(pid)
        arguments = process.cmdline()
        if MAIN_CLASS in arguments:
            # A deleted folder's name may lead to a new one; Linux's link leads to the old.
            folder = Path(f"/proc/{pid}/cwd" if psutil.LINUX else process.cwd())
            named = home_argument(root) in arguments
            inside = folder.samefile(root)
    return named, inside


def _ends_within(process: psutil.Process, seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    with suppress(psutil.NoSuchProcess):
        while process.is_running() and not _is_unreaped(process):
            if time.monotonic() > deadline:
                return False
            time.sleep(POLL_SECONDS)
    return True


def _is_unreaped(process: psutil.Process) -> bool:
    # Files and ports stay open until the last thread has gone.
    return process.status() == psutil.STATUS_ZOMBIE and process.num_threads() <= 1
