"""Empties a workspace, leaving its server and its `wvt.toml`."""

import shutil

from wvt_graph.session import Session
from wvt_graph.store.reset import delete_everything

# Only what wvt derived. The folder may hold the user's own files too.
_DERIVED_FOLDERS = ("footage",)


def reset(session: Session) -> None:
    with session.writing("reset") as writer, session.progress.step("Emptying the workspace"):
        delete_everything(writer)
        for name in _DERIVED_FOLDERS:
            shutil.rmtree(session.home / name, ignore_errors=True)
