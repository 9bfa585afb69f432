"""Carries a whole workspace to a file, and from a file to any folder or machine."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from wvt_graph.errors import BusyError, GraphError, NotFoundError, ServerError, SettingsError
from wvt_graph.home import ID_FILE, PORTABLE_PARTS, workspace_id
from wvt_graph.output.files import atomic_output
from wvt_graph.server.backup_file import FORMAT, Backup, inspect_backup, unpack_backup, write_backup
from wvt_graph.server.dumps import dumped, load_dump
from wvt_graph.server.jars import Jars
from wvt_graph.session import Session
from wvt_graph.settings import Connection
from wvt_graph.store.graph import Graph
from wvt_graph.store.schema import SCHEMA_VERSION, check_readable, prepare
from wvt_graph.store.views import overview

Consent = bool | Callable[[str], bool]


def backup(session: Session, path: Path) -> Backup:
    """Write the workspace to `path`. The server is stopped meanwhile, and nothing can start it."""
    with _on_own_server(session) as own, atomic_output(path) as draft:
        if not own.server.files.databases.exists():
            raise NotFoundError(f"{own.home} holds no graph. Name the workspace with --home.")
        # Starting the server recovers a graph that a crash left unfit to dump.
        with own.writing("db backup"):
            contents = _describe(own)
        if draft.is_file():
            draft.chmod(0o600)
        with (
            own.server.stopped(own.progress),
            own.progress.step("Writing the backup"),
            dumped(own.server.files) as dump,
        ):
            write_backup(draft, contents, dump, own.home)
    return contents


def restore(session: Session, path: Path, replace: Consent) -> Backup:
    """Make the workspace that of the backup, or leave it as it was.

    Where that would lose data, `replace` must be true, or a function that is told what would be
    lost and answers true.
    """
    contents = inspect_backup(path)
    with _on_own_server(session) as own:
        if replace is not True and (held := _holdings(own)) and not (replace and replace(held)):
            raise SettingsError(f"{own.home} holds {held}. Add --yes to replace what it holds.")
        _refuse_if_busy(own)
        Jars().ensure(own.progress)

        def fill(folder: Path) -> None:
            with own.progress.step("Reading the backup"):
                unpack_backup(path, folder)
                load_dump(folder, users_of=own.server.files)

        own.server.replace(fill, lambda connection: _adopt(connection, own.home), own.progress)
    return contents


@contextmanager
def _on_own_server(session: Session) -> Iterator[Session]:
    """Afterwards, a server that was running runs again, even if the block failed."""
    running = session.server.connection()
    if session.external and not (running and running.uri == session.external.uri):
        raise ServerError(
            f"NEO4J_URI names a server that wvt cannot stop ({session.external.address}). Unset it "
            "to use the workspace's own server, or use that server's `neo4j-admin database` tool."
        )
    session.close()  # its connections do not outlive the server
    try:
        with closing(Session(session.home, None, session.progress)) as own:
            yield own
    except Exception:
        if running:
            with suppress(ServerError):  # the first failure is the one to report
                session.server.start(session.progress)
        raise
    if running:
        session.server.start(session.progress)


def _describe(session: Session) -> Backup:
    counts = overview(session.graph, session.home)
    return Backup(
        format=FORMAT,
        graph_format=SCHEMA_VERSION,
        made=datetime.now(UTC).replace(microsecond=0),
        videos=counts.videos,
        topics=counts.topics,
    )


def _holdings(session: Session) -> str:
    """What a restore would replace, in words; empty if nothing."""
    present = (part for part in PORTABLE_PARTS if (session.home / part).exists())
    held = list(dict.fromkeys(part.partition("/")[0] for part in present))
    if session.server.files.databases.exists():
        # Without a graph here, the id may be the only tie to one on another server.
        held = [part for part in held if part != ID_FILE]
        try:
            if nodes := session.graph.value("read/node_count"):
                held.insert(0, f"a graph of {nodes:,} nodes")
        except (GraphError, ServerError):
            held.insert(0, "a graph that cannot be opened")
    return ", ".join(held)


def _refuse_if_busy(session: Session) -> None:
    """Any other fault of the old graph is a reason to restore, not an obstacle."""
    try:
        if session.server.status().running:
            with session.writing("db restore"):
                pass
    except BusyError:
        raise
    except GraphError:
        pass


def _adopt(connection: Connection, home: Path) -> None:
    """Check that graph and folder belong together, migrate the graph, and tell it where it is."""
    with closing(Graph(connection)) as graph:
        check_readable(graph)
        prepare(graph, workspace_id(home), str(home))
