"""The graph as one file, in the format that any Neo4j's `neo4j-admin database load` reads."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from wvt_graph.server.admin import run_admin
from wvt_graph.server.files import ServerFiles
from wvt_graph.server.stores import copy_users

DUMP_FILE = "neo4j.dump"


@contextmanager
def dumped(files: ServerFiles) -> Iterator[Path]:
    """A dump of a server that was shut down in good order, for the length of the block."""
    folder = files.lock.with_name("dump")
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    try:
        run_admin(files.root, "database", "dump", "neo4j", f"--to-path={folder}")
        yield folder / DUMP_FILE
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def load_dump(home: Path, users_of: ServerFiles) -> None:
    """Make a server's folder in `home` from the dump there, with another's users and password."""
    files = ServerFiles(home / "neo4j")
    files.databases.mkdir(parents=True)
    run_admin(files.root, "database", "load", "neo4j", f"--from-path={home}")
    (home / DUMP_FILE).unlink()
    copy_users(users_of, files)
