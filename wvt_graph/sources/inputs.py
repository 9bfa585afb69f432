"""Finding the files that paths, folders and globs stand for, and opening them."""

import glob
import gzip
import hashlib
import os
import shutil
import sys
import tempfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any, Protocol, cast

import polars as pl

from wvt_graph.errors import InputError
from wvt_graph.sources.formats import read_stream
from wvt_graph.sources.formats.frames import read_frame
from wvt_graph.sources.formats.stream import Stream
from wvt_graph.sources.media import is_media
from wvt_graph.sources.options import ReadOptions
from wvt_graph.sources.table import Contents

STANDARD_INPUT = "stdin"
FRAME = "frame"
_DATA_SUFFIXES = (
    *(".json", ".jsonl", ".ndjson", ".csv", ".tsv", ".tab", ".txt"),
    *(".xml", ".atom", ".xlsx", ".xls", ".ods", ".parquet"),
)


class PandasFrame(Protocol):
    """A pandas DataFrame, which wvt reads without depending on pandas."""

    def reset_index(self) -> Any: ...


Input = str | os.PathLike[str] | pl.DataFrame | PandasFrame


@dataclass(frozen=True)
class Source:
    """One file, stream or frame."""

    name: str  # an absolute path, STANDARD_INPUT or FRAME
    content: Path | pl.DataFrame | PandasFrame | None
    required: bool = True  # named by the user, not met in a folder

    def read(self, options: ReadOptions) -> tuple[Contents, str | None]:
        """What it holds, and the SHA-256 of its bytes if it has any."""
        if self.content is not None and not isinstance(self.content, Path):
            return read_frame(self.content), None
        try:
            with _open_seekable(self.content) as file:
                digest = hashlib.file_digest(cast(Any, file), "sha256").hexdigest()
                return read_stream(_unpacked(file), options), digest
        except (EOFError, zlib.error, gzip.BadGzipFile) as error:
            raise InputError("its compressed data is damaged or cut short") from error
        except OSError as error:
            raise InputError(error.strerror or str(error)) from error


def find_sources(inputs: Sequence[Input]) -> list[Source]:
    """Each source once, in an order that does not depend on the order of `inputs`."""
    files: dict[str, Source] = {}
    frames = []
    for given in inputs:
        if isinstance(given, str | os.PathLike):
            for source in _expand(os.fspath(given), alone=len(inputs) == 1):
                if source.required or source.name not in files:
                    files[source.name] = source
        elif isinstance(given, pl.DataFrame) or hasattr(given, "reset_index"):
            frames.append(Source(FRAME, given))
        else:
            raise InputError(f"Cannot read a {type(given).__name__}: give a path or a DataFrame.")
    return [files[name] for name in sorted(files)] + frames


def _expand(given: str, *, alone: bool) -> list[Source]:
    if given == "-":
        return [Source(STANDARD_INPUT, None)]
    if "://" in given:
        raise InputError(f"{given} is a link, not a file. Try: yt-dlp -j LINK | wvt ingest -")
    given = os.path.expanduser(given)  # noqa: PTH111 (Path.expanduser raises for "~draft.csv")
    if os.path.exists(given):  # noqa: PTH110 (Path.exists raises for too long a name)
        path = Path(given)
        if path.is_dir():
            return [_file(found, required=False) for found in data_files(path)]
        # A shell turns `downloads/*` into the videos and their subtitles too.
        return [] if is_media(path) else [_file(path, required=alone or _named_as_data(path))]
    matches = [Path(match) for match in glob.glob(given, recursive=True)]  # noqa: PTH207
    if not matches:
        raise InputError(f"There is no file or folder {given!r}.")
    files = (file for path in matches for file in (data_files(path) if path.is_dir() else [path]))
    return [_file(file, required=False) for file in files if not is_media(file)]


def _file(path: Path, *, required: bool) -> Source:
    name = os.fsencode(path.resolve()).decode(errors="backslashreplace")
    return Source(name, path, required)


def data_files(folder: Path) -> Iterator[Path]:
    for path in folder.rglob("*"):
        hidden = any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
        if _named_as_data(path) and not hidden and path.is_file():
            yield path


def _named_as_data(path: Path) -> bool:
    return path.name.lower().removesuffix(".gz").endswith(_DATA_SUFFIXES)


@contextmanager
def _open_seekable(path: Path | None) -> Iterator[IO[bytes]]:
    if path is not None and path.is_file():
        with path.open("rb") as file:
            yield file
        return
    with tempfile.TemporaryFile() as copy:
        if path is None:
            shutil.copyfileobj(sys.stdin.buffer, copy)
        else:
            with path.open("rb") as pipe:
                shutil.copyfileobj(pipe, copy)
        copy.seek(0)
        yield copy


def _unpacked(file: IO[bytes]) -> Stream:
    stream = Stream(file, size=file.seek(0, os.SEEK_END))
    if stream.head(2) == b"\x1f\x8b":
        file.seek(0)
        return Stream(cast(IO[bytes], gzip.GzipFile(fileobj=file, mode="rb")), stream.size)
    return stream
