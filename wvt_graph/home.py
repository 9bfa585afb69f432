"""The workspace's folder, and the id that ties it to its graph."""

import os
from pathlib import Path
from uuid import uuid4

from platformdirs import user_data_path

from wvt_graph.errors import SettingsError
from wvt_graph.server.files import ID_FILE


def find_home(home: str | Path | None) -> Path:
    """The given folder, else `WVT_HOME`, else the user's data folder."""
    chosen = home or os.environ.get("WVT_HOME") or user_data_path("wvt", appauthor=False)
    return Path(chosen).expanduser().resolve()


def workspace_id(home: Path) -> str:
    """Create the folder and its id if they are new."""
    from filelock import FileLock

    file = home / ID_FILE
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(home / ".lock"):
            if not file.exists() or not file.stat().st_size:
                file.write_text(f"{uuid4()}\n", "utf-8")
            return file.read_text("utf-8").strip()
    except OSError as error:
        raise SettingsError(
            f"Cannot use {home} as a workspace: {error.strerror}. Name another with --home."
        ) from error
