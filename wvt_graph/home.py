"""The workspace's folder, its parts, and the id that ties it to its graph."""

import os
from pathlib import Path
from uuid import uuid4

from platformdirs import user_data_path

from wvt_graph.errors import SettingsError

ID_FILE = "workspace.id"
SETTINGS_FILE = "wvt.toml"
# Named one by one, since the user's own videos may lie in `footage` too.
FOOTAGE_PARTS = (
    *(f"footage/{folder}" for folder in ("reels", "index", "pictures", "thumbnails")),
    *(f"footage/{table}.parquet" for table in ("files", "reels", "sightings")),
)
# What belongs to a workspace besides its graph. A name with no extension is a folder's.
PORTABLE_PARTS = (ID_FILE, SETTINGS_FILE, *FOOTAGE_PARTS)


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
                _refuse_if_taken(home)
                file.write_text(f"{uuid4()}\n", "utf-8")
            return file.read_text("utf-8").strip()
    except OSError as error:
        raise SettingsError(
            f"Cannot use {home} as a workspace: {error.strerror}. Name another with --home."
        ) from error


def _refuse_if_taken(home: Path) -> None:
    """wvt deletes whatever it does not know in its own folders."""
    for part in FOOTAGE_PARTS:
        if (home / part).exists():
            raise SettingsError(
                f"Cannot make {home} a workspace: wvt needs {part} for its own files. "
                "Move that away, or name another folder with --home."
            )
