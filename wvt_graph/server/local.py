"""The Neo4j of one workspace. Every command comes through here, so imports are kept light."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from pydantic import SecretStr

from wvt_graph.errors import GraphError, ServerError
from wvt_graph.progress import SILENT, Progress
from wvt_graph.server.files import ServerFiles
from wvt_graph.server.password import USERNAME, read_password
from wvt_graph.server.process import stop_servers
from wvt_graph.server.record import ServerRecord
from wvt_graph.server.replacement import Replacement
from wvt_graph.settings import Connection

_FULL_BYTES = 1_000_000


@dataclass(frozen=True)
class ServerStatus:
    """The process id and addresses are None while the server is stopped."""

    running: bool
    log: Path
    password_file: Path
    pid: int | None = None
    uri: str | None = None
    browser_url: str | None = None


class LocalServer:
    """A Neo4j whose files lie in `home/neo4j`. Once started, it runs until it is stopped."""

    def __init__(self, home: Path) -> None:
        self.files = ServerFiles((home / "neo4j").resolve())
        self._replacement = Replacement(home)

    @property
    def is_disk_full(self) -> bool:
        return shutil.disk_usage(self.files.root).free < _FULL_BYTES

    def start(self, progress: Progress = SILENT) -> Connection:
        """Return the way to the server, after fetching and starting it if need be."""
        with self._explaining("start"):
            record = self._record() or self._launch(progress)
            return self._connection(record)

    def stop(self) -> bool:
        """Shut the server down and wait for it. False if it was not running."""
        with self._explaining("stop"):
            if not self.files.root.is_dir():
                return stop_servers(self.files.root)
            with self._exclusively(SILENT):
                was_running = self._clear()
                self._learn_classes()
            return was_running

    def kill(self) -> None:
        """End the server at once, writing nothing. It recovers every commit at its next start."""
        with self._explaining("stop"):
            stop_servers(self.files.root, gently=False)

    @contextmanager
    def stopped(self, progress: Progress = SILENT) -> Iterator[None]:
        """Stop the server. Commands that need it wait until the block ends, then start it."""
        with self._explaining("work on"), self._exclusively(progress):
            self._clear()
            yield

    def replace(
        self,
        fill: Callable[[Path], None],
        check: Callable[[Connection], None],
        progress: Progress = SILENT,
    ) -> None:
        """Exchange the workspace's contents for those that `fill` puts in a folder.

        The old ones come back unless the server starts on the new, and passes `check`.
        """
        from wvt_graph.server.launch import launch

        with self.stopped(progress):
            try:
                fill(self._replacement.incoming)
                self.files.generated_settings.touch()  # marks the stores to come as wvt's
                self._replacement.swap()
                check(self._connection(launch(self.files, progress)))
                self._replacement.commit()
            except BaseException:
                self._clear()
                raise

    def status(self) -> ServerStatus:
        with self._explaining("find"):
            record = self._record()
        log, password = self.files.log, self.files.password
        if record is None:
            return ServerStatus(False, log, password)
        return ServerStatus(True, log, password, record.pid, record.uri, record.browser_url)

    def connection(self) -> Connection | None:
        """The way to the server if it is running. This starts nothing."""
        with self._explaining("find"):
            record = self._record()
            return self._connection(record) if record else None

    def _record(self) -> ServerRecord | None:
        """No other command may write to a graph that could still be taken back."""
        record = ServerRecord.of_running_server(self.files)
        return None if self._replacement.is_on_trial else record

    def _connection(self, record: ServerRecord) -> Connection:
        return Connection(
            uri=record.uri,
            username=USERNAME,
            password=SecretStr(read_password(self.files)),
            database="neo4j",
            browser_url=record.browser_url,
        )

    def _launch(self, progress: Progress) -> ServerRecord:
        from wvt_graph.server.launch import launch

        with self._exclusively(progress):
            if record := self._record():
                return record
            self._clear()
            return launch(self.files, progress)

    def _clear(self) -> bool:
        gently = self._can_shut_down()
        self.files.record.unlink(missing_ok=True)
        was_running = stop_servers(self.files.root, gently=gently)
        self._replacement.undo()
        return was_running

    def _can_shut_down(self) -> bool:
        """After a failed write, Neo4j answers no query, and shutting down would garble its log.

        Being killed costs it nothing but a recovery at its next start.
        """
        record = ServerRecord.of_running_server(self.files)
        if record is None or self.is_disk_full:
            return False
        from wvt_graph.store.graph import Graph

        try:
            with closing(Graph(self._connection(record))) as graph:
                graph.run("read/version")
        except (GraphError, ServerError):
            return False
        return True

    def _learn_classes(self) -> None:
        from wvt_graph.server.class_archive import ClassArchive
        from wvt_graph.server.jars import Jars

        if self.files.loaded_classes.exists():
            ClassArchive(Jars()).learn_from(self.files)

    @contextmanager
    def _exclusively(self, progress: Progress) -> Iterator[None]:
        from filelock import FileLock, Timeout

        self.files.create()
        lock = FileLock(self.files.lock)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            with progress.step("Waiting for another command to finish with Neo4j"):
                lock.acquire()
        try:
            yield
        finally:
            lock.release()

    @contextmanager
    def _explaining(self, action: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise ServerError(f"Cannot {action} the Neo4j in {self.files.root}: {error}") from error
