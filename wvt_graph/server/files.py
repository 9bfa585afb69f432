"""Where the local server keeps its files."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from wvt_graph.errors import ServerError


@dataclass(frozen=True)
class ServerFiles:
    """The `neo4j` folder of a workspace, which is also the server's home."""

    root: Path

    @property
    def data(self) -> Path:
        return self.root / "data"

    @property
    def databases(self) -> Path:
        return self.data / "databases"

    @property
    def password(self) -> Path:
        return self.root / "password"

    @property
    def custom_settings(self) -> Path:
        return self.root / "custom.conf"

    @property
    def generated_settings(self) -> Path:
        return self.root / "run" / "neo4j.conf"

    @property
    def record(self) -> Path:
        """The process id and addresses of the server, written once it is ready."""
        return self.root / "run" / "server.json"

    @property
    def loaded_classes(self) -> Path:
        return self.root / "run" / "classes.txt"

    @property
    def lock(self) -> Path:
        return self.root / "run" / "lock"

    @property
    def ports(self) -> Path:
        return self.root / "ports.json"

    @property
    def log(self) -> Path:
        return self.root / "logs" / "console.log"

    @property
    def debug_log(self) -> Path:
        return self.root / "logs" / "debug.log"

    def create(self) -> None:
        """Make the folders, closed to other users. Another Neo4j's folder is left as it is."""
        if self.databases.exists() and not (
            self.ports.exists() or self.generated_settings.exists()
        ):
            raise ServerError(
                f"{self.root} holds a Neo4j that wvt did not set up. "
                "Choose another workspace with --home, or name that server in NEO4J_URI."
            )
        for folder in (self.root.parent, self.root, self.lock.parent, self.log.parent):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # A workspace that was copied or unpacked may have lost its modes.
        self.root.chmod(0o700)


def cache_folder() -> Path:
    """The folder that all of this user's workspaces share."""
    from platformdirs import user_cache_path

    return user_cache_path("wvt", appauthor=False, ensure_exists=True)


def short_hash(value: object) -> str:
    """A name for the cached file that derives from `value`."""
    return hashlib.sha256(repr(value).encode()).hexdigest()[:12]


def write_private(path: Path, text: str) -> None:
    """Replace `path` in one step with a file that only this user can read."""
    draft = path.with_name(f"{path.name}.draft")
    draft.touch(mode=0o600)
    draft.write_text(text, "utf-8")
    draft.replace(path)
