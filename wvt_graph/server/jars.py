"""Fetches the pinned jars of Neo4j and its Browser into the user's cache."""

import hashlib
import os
import re
import shutil
from dataclasses import dataclass
from multiprocessing.pool import ThreadPool
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

from wvt_graph.errors import ServerError
from wvt_graph.progress import Progress
from wvt_graph.server.files import cache_folder, short_hash

MIRROR_VARIABLE = "WVT_MAVEN_MIRROR"
PINS = Path(__file__).with_name("jars.txt")
_BROWSER = "neo4j-browser"
_DOWNLOADS_AT_ONCE = 8
_TIMEOUT_SECONDS = 30


@dataclass(frozen=True)
class Jar:
    """A line of `jars.txt`: a checksum and Maven coordinates."""

    sha256: str
    group: str
    artifact: str
    version: str
    classifier: str = ""

    @property
    def name(self) -> str:
        # Browser is served from an unpacked copy, so the class path's wildcard must miss it.
        suffix = ".zip" if self.artifact == _BROWSER else ".jar"
        return "-".join(filter(None, (self.artifact, self.version, self.classifier))) + suffix

    def matches(self, path: Path) -> bool:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest() == self.sha256


class Jars:
    """A folder that holds exactly the pinned jars."""

    def __init__(self, pins: Path = PINS) -> None:
        lines = [line for line in pins.read_text("utf-8").splitlines() if line[0] != "#"]
        self._pinned = [Jar(*re.split("[ :]", line)) for line in lines]
        self.home = cache_folder() / f"neo4j-{short_hash(lines)}"
        self.folder = self.home / "jars"
        self._downloads = self.home / "downloads"

    @property
    def class_path(self) -> str:
        return str(self.folder / "*")

    @property
    def browser(self) -> Path:
        return next(self.folder / jar.name for jar in self._pinned if jar.artifact == _BROWSER)

    def fingerprint(self) -> str:
        """Changes whenever a file of the folder does, and is much cheaper than their checksums."""
        stats = {path.name: path.stat() for path in self.folder.glob("*")}
        return short_hash(sorted((name, s.st_size, s.st_mtime_ns) for name, s in stats.items()))

    def ensure(self, progress: Progress) -> None:
        """Fetch the jars that are missing or damaged. An interrupted run keeps what it got."""
        self.folder.mkdir(parents=True, exist_ok=True)
        verified = self.home / "verified"
        if verified.exists() and verified.read_text("utf-8") == self.fingerprint():
            return
        with (
            progress.step("Fetching Neo4j (once)", len(self._pinned)) as advance,
            FileLock(self.home / "fetch.lock"),
            # Unlike an executor, this pool does not make Ctrl-C wait for slow downloads.
            ThreadPool(_DOWNLOADS_AT_ONCE) as pool,
        ):
            self._downloads.mkdir(exist_ok=True)
            for _ in pool.imap_unordered(self._provide, self._pinned):
                advance(1)
            shutil.rmtree(self._downloads, ignore_errors=True)
            verified.write_text(self.fingerprint(), "utf-8")

    def _provide(self, jar: Jar) -> None:
        if jar.matches(self.folder / jar.name):
            return
        try:
            self._fetch(jar)
        except ServerError:
            self._fetch(jar)  # Among hundreds of downloads, one may fail by chance.

    def _fetch(self, jar: Jar) -> None:
        with TemporaryDirectory(dir=self._downloads, ignore_cleanup_errors=True) as scratch:
            download = _download(jar, Path(scratch))
            if not jar.matches(download):
                raise _fetch_error(jar, "what arrived does not have the pinned SHA-256")
            download.replace(self.folder / jar.name)


def _download(jar: Jar, scratch: Path) -> Path:
    from jgo.maven import MavenContext

    mirror = os.environ.get(MIRROR_VARIABLE, "").strip().rstrip("/")
    maven = MavenContext(
        repo_cache=scratch,
        local_repos=[],
        remote_repos={"mirror": mirror} if mirror else None,
        timeout=_TIMEOUT_SECONDS,
    )
    release = maven.project(jar.group, jar.artifact).at_version(jar.version)
    # jgo's own messages quote the mirror's address, which may hold a password.
    try:
        return Path(release.artifact(classifier=jar.classifier).resolve())
    except RuntimeError:
        raise _fetch_error(jar, "the repository does not offer it") from None
    except OSError as error:
        reason = error.strerror or f"the download failed ({type(error).__name__})"
        raise _fetch_error(jar, reason) from None


def _fetch_error(jar: Jar, reason: str) -> ServerError:
    return ServerError(
        f"Cannot fetch {jar.name}, a part of Neo4j: {reason}. Run the command again to resume, "
        f"set {MIRROR_VARIABLE} to a Maven repository you can reach, "
        "or set NEO4J_URI to use a server of your own."
    )
