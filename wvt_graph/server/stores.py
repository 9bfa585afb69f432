"""Puts the server's data folder into a state that Neo4j can start on."""

import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager

from wvt_graph.server.files import ServerFiles
from wvt_graph.server.password import seed_password

_STORE_FOLDERS = ("databases", "transactions")
# Exists until a server has first come up on the stores. Until then they hold nobody's data.
_UNFINISHED = "unfinished"


@contextmanager
def prepared_stores(files: ServerFiles) -> Iterator[None]:
    """Span a start. Neo4j cannot resume creating its stores, so a failed first one is undone."""
    unfinished = files.data / _UNFINISHED
    _discard_if_unfinished(files)
    if not files.databases.exists():
        files.data.mkdir(exist_ok=True)
        unfinished.touch()
    if not files.password.exists():
        _set_users_aside(files)
    seed_password(files)
    try:
        yield
        unfinished.unlink(missing_ok=True)
    finally:
        _discard_if_unfinished(files)


def copy_users(source: ServerFiles, target: ServerFiles) -> None:
    """Give a new server the users and the password of a stopped one, if that has any."""
    if not source.password.exists():
        return
    shutil.copy(source.password, target.password)
    for name in () if (source.data / _UNFINISHED).exists() else _STORE_FOLDERS:
        if (system := source.data / name / "system").exists():
            shutil.copytree(system, target.data / name / "system")


def _discard_if_unfinished(files: ServerFiles) -> None:
    if (files.data / _UNFINISHED).exists():
        for name in _STORE_FOLDERS:
            shutil.rmtree(files.data / name, ignore_errors=True)
        (files.data / _UNFINISHED).unlink()


def _set_users_aside(files: ServerFiles) -> None:
    """Without its `system` database, Neo4j makes its user anew and keeps the graph."""
    aside = files.data / time.strftime("users-until-%Y%m%d-%H%M%S")
    for name in _STORE_FOLDERS:
        if (system := files.data / name / "system").exists():
            aside.mkdir(exist_ok=True)
            system.rename(aside / name)
