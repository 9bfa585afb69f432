"""Monitors a folder for as long as it is left running."""

import hashlib
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Event

from wvt_graph.errors import DisconnectedError, GraphError, InputError, ServerError, WvtError
from wvt_graph.jobs.ingest import ingest
from wvt_graph.jobs.monitoring.run import monitor
from wvt_graph.options import Listener, MiningArguments
from wvt_graph.records.summaries import IngestSummary, Monitoring
from wvt_graph.session import Session
from wvt_graph.sources.inputs import data_files

POLL_SECONDS = 1.0
QUIET_SECONDS = 3.0  # a file that has not changed for this long is taken to be whole
RETRY_SECONDS = 5.0
_REDELIVERY_SECONDS = 60.0

News = IngestSummary | Monitoring | WvtError
_Stamp = tuple[int, int]


def watch(
    session: Session,
    folder: Path,
    arguments: MiningArguments,
    listener: Listener,
    stop: Event,
    tell: Callable[[News], object],
) -> None:
    """Until `stop` is set. The lease is held only while there is work."""
    if not folder.is_dir():
        raise InputError(f"Cannot watch {folder}: it is not a folder.")
    inbox, has_run = _Inbox(folder.resolve()), False
    due = time.monotonic() + QUIET_SECONDS + POLL_SECONDS
    while not stop.is_set():
        try:
            if paths := inbox.whole_files():
                _ingest(
                    session, [path for path in paths if _is_new(session, path)], arguments, tell
                )
                inbox.mark_read(paths)
                due = 0.0
            if time.monotonic() >= due:
                run = monitor(session, (), arguments, listener, stop=stop)
                due = time.monotonic() + _REDELIVERY_SECONDS if run.undelivered else float("inf")
                has_run = True
                tell(run)
        except (GraphError, ServerError) as error:
            if not has_run and not isinstance(error, DisconnectedError):
                raise  # such as a wrong password, which waiting will not mend
            tell(error)
            session.close()
            stop.wait(RETRY_SECONDS)
        stop.wait(POLL_SECONDS)


def _is_new(session: Session, path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:  # reading it will say what is wrong
        digest = hashlib.file_digest(file, "sha256").hexdigest()
        return not session.graph.value("read/source_known", path=str(path), sha256=digest)
    return True


def _ingest(
    session: Session, paths: list[Path], arguments: MiningArguments, tell: Callable[[News], object]
) -> None:
    """All at once, or else by halves, so that an unusable file holds up no other."""
    try:
        if paths:
            tell(ingest(session, paths, arguments))
    except InputError as error:
        if len(paths) == 1:
            tell(error)
            return
        for half in (paths[: len(paths) // 2], paths[len(paths) // 2 :]):
            _ingest(session, half, arguments, tell)


class _Inbox:
    """The files of a folder that have come to rest since they were last read."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._seen: dict[Path, tuple[_Stamp, float]] = {}
        self._read: dict[Path, _Stamp] = {}

    def whole_files(self) -> list[Path]:
        now, stamps = time.monotonic(), self._stamps()
        fresh = {path: (stamp, now) for path, stamp in stamps.items()}
        unchanged = {path: seen for path, seen in self._seen.items() if seen[0] == stamps.get(path)}
        self._seen = fresh | unchanged
        self._read = {path: stamp for path, stamp in self._read.items() if path in unchanged}
        return [
            path
            for path, (_, since) in self._seen.items()
            if path not in self._read and now - since >= QUIET_SECONDS
        ]

    def mark_read(self, paths: list[Path]) -> None:
        self._read |= {path: self._seen[path][0] for path in paths}

    def _stamps(self) -> dict[Path, _Stamp]:
        stamps = {}
        for path in data_files(self._folder):
            with suppress(OSError):  # gone again
                state = path.stat()
                stamps[path] = (state.st_size, state.st_mtime_ns)
        return stamps
