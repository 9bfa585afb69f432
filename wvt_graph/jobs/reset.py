"""Empties a workspace, leaving its server, its `wvt.toml` and any files of the user's."""

import shutil

from wvt_graph.home import FOOTAGE_PARTS
from wvt_graph.session import Session
from wvt_graph.store.reset import delete_everything

_SKIPPED_ROWS = f"skipped/{'[0-9a-f]' * 8}.csv"


def reset(session: Session) -> None:
    with session.writing("reset") as writer, session.progress.step("Emptying the workspace"):
        delete_everything(writer)
        for pattern in (*FOOTAGE_PARTS, _SKIPPED_ROWS):
            for part in list(session.home.glob(pattern)):
                if part.is_dir():
                    shutil.rmtree(part, ignore_errors=True)
                else:
                    part.unlink()
