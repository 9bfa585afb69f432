"""Exchanges a workspace's contents for others, in steps that can be undone after any crash.

The name of the folder that holds the old parts is the journal:

    leaving   the parts still in the workspace are old ones
    left      all old parts are here, so those in the workspace are new
    neither   the workspace is whole
"""

import shutil
from pathlib import Path

from wvt_graph.home import PORTABLE_PARTS

_PARTS = ("neo4j/data", "neo4j/password", *PORTABLE_PARTS)


class Replacement:
    """Only the holder of the server's lock may change one, and only with the server stopped."""

    def __init__(self, home: Path) -> None:
        self._home = home
        self._folder = home / ".restore"
        self._leaving, self._left = self._folder / "leaving", self._folder / "left"
        self.incoming = self._folder / "incoming"

    @property
    def is_on_trial(self) -> bool:
        """Whether new parts are in place that may yet be taken back."""
        return self._left.exists()

    def swap(self) -> None:
        self._leaving.mkdir()
        _move_parts(self._home, self._leaving)
        self._leaving.rename(self._left)
        _move_parts(self.incoming, self._home)

    def commit(self) -> None:
        self._left.rename(self._folder / "discarded")
        shutil.rmtree(self._folder, ignore_errors=True)

    def undo(self) -> None:
        """Put back what an unfinished replacement moved, if there was one."""
        if self._left.exists():
            _move_parts(self._home, self._folder / "rejected")
            self._left.rename(self._leaving)
        _move_parts(self._leaving, self._home)
        shutil.rmtree(self._folder, ignore_errors=True)


def _move_parts(source: Path, target: Path) -> None:
    for part in _PARTS:
        if (source / part).exists():
            (target / part).parent.mkdir(parents=True, exist_ok=True)
            (source / part).rename(target / part)
