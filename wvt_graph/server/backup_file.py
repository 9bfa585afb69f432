"""A backup on disk: a zip of a manifest, the graph's dump and the workspace's portable parts."""

import re
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from zipfile import ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from pydantic import ValidationError

from wvt_graph.errors import InputError
from wvt_graph.home import FOOTAGE_PARTS, ID_FILE, PORTABLE_PARTS
from wvt_graph.records import Record
from wvt_graph.server.dumps import DUMP_FILE
from wvt_graph.store.schema import SCHEMA_VERSION

FORMAT = 1
_MANIFEST = "wvt-backup.json"
_LARGEST_MANIFEST = 65_536
_REQUIRED = {_MANIFEST, DUMP_FILE, ID_FILE}
_FOLDERS = {part.partition("/")[0] for part in FOOTAGE_PARTS}
# No step of a path may be made of dots alone, or mean a drive or a folder on any system.
_STEP = re.compile(r"(?![. ]*$)[^\\:\x00-\x1f]+")


class Formats(Record):
    """The part of a manifest that every version of wvt can read."""

    format: int
    graph_format: int


class Backup(Formats):
    """What a backup holds."""

    made: datetime
    videos: int
    topics: int


def write_backup(path: Path, backup: Backup, dump: Path, home: Path) -> None:
    """Nothing is deflated, since dumps, pictures and tables are compressed already."""
    parts = [home / part for part in PORTABLE_PARTS]
    found = [*parts, *(file for part in parts for file in sorted(part.glob("**/*")))]
    with ZipFile(path, "w", ZIP_STORED, strict_timestamps=False) as archive:
        archive.writestr(_MANIFEST, backup.model_dump_json(indent=2))
        archive.write(dump, DUMP_FILE)
        for file in filter(Path.is_file, found):
            archive.write(file, file.relative_to(home))


def inspect_backup(path: Path) -> Backup:
    """Refuse a file that is no backup, is of a newer wvt, or holds anything a backup does not."""
    with _opened(path) as archive:
        if _MANIFEST not in archive.namelist():
            raise _refusal(path, "`wvt db backup` did not write it")
        with archive.open(_MANIFEST) as file:
            manifest = file.read(_LARGEST_MANIFEST)
        formats = Formats.model_validate_json(manifest)
        if formats.format > FORMAT or formats.graph_format > SCHEMA_VERSION:
            raise _refusal(path, "a newer wvt wrote it. Upgrade wvt")
        _check_entries(path, archive)
        return Backup.model_validate_json(manifest)


def unpack_backup(path: Path, folder: Path) -> None:
    """Each entry becomes a plain file, whatever mode or link it claims, and is checksummed."""
    folder.mkdir(parents=True)
    with _opened(path) as archive:
        _check_entries(path, archive)
        needed = sum(entry.file_size for entry in archive.infolist())
        if needed > shutil.disk_usage(folder).free:
            raise _refusal(path, f"it needs {needed / 1e6:,.0f} MB, more than this disk has free")
        archive.extractall(folder)


def _check_entries(path: Path, archive: ZipFile) -> None:
    if missing := _REQUIRED.difference(archive.namelist()):
        raise _refusal(path, f"it lacks {min(missing)}")
    for entry in archive.infolist():
        if not _belongs(entry):
            raise _refusal(path, f"it holds {entry.filename!r}, which no backup does")


def _belongs(entry: ZipInfo) -> bool:
    name = entry.filename.removesuffix("/")
    if name in (*_REQUIRED, *PORTABLE_PARTS) and Path(name).suffix:
        return not entry.is_dir()
    first, *rest = name.split("/")
    return first in _FOLDERS and (bool(rest) or entry.is_dir()) and all(map(_STEP.fullmatch, rest))


@contextmanager
def _opened(path: Path) -> Iterator[ZipFile]:
    try:
        with ZipFile(path) as archive:
            yield archive
    except OSError as error:
        raise _refusal(path, str(error.strerror or error)) from error
    except (BadZipFile, EOFError, RuntimeError, ValidationError, ValueError, zlib.error) as error:
        raise _refusal(path, "it is damaged, cut short, or not a backup") from error


def _refusal(path: Path, reason: str) -> InputError:
    return InputError(f"Cannot restore {path}: {reason}. The workspace is as it was.")
