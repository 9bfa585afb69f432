"""Finding the video or picture file of each record."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

import polars as pl

from wvt_graph.sources.options import ReadOptions

_PICTURES = {".jpg", ".jpeg", ".png", ".webp", ".avif", ".bmp", ".gif", ".tif", ".tiff"}
_VIDEOS = {".mp4", ".mkv", ".webm", ".mov", ".m4v", ".avi", ".flv", ".ts", ".mts", ".mpg", ".mpeg"}
_VIDEOS |= {".wmv", ".ogv", ".3gp"}
_INFO_SUFFIX = ".info.json"


def is_media(path: Path) -> bool:
    return path.suffix.lower() in _PICTURES | _VIDEOS


def media_merit(path: str) -> tuple[bool, bool, str]:
    """Orders the files of one video: one that exists, then footage before a picture."""
    return os.path.isfile(path), Path(path).suffix.lower() not in _PICTURES, path  # noqa: PTH113


def locate_media(rows: pl.DataFrame, options: ReadOptions) -> pl.Series:
    """The best of the file a row names, those beside its `.info.json` and those in --media."""
    beside_info = rows["file"].str.ends_with(_INFO_SUFFIX)
    if options.media is None and not (rows["media"].is_not_null() | beside_info).any():
        return rows["media"]
    in_folder = _index(Path(options.media).resolve().rglob("*")) if options.media else {}
    index_of = cache(_index_folder)

    def locate(video_id: str, named: str | None, file: str) -> str | None:
        folder = Path(file).parent  # the working folder for standard input and frames
        found = [in_folder.get(video_id.removeprefix(options.id_prefix))]
        if named and "://" not in named:
            found.append(os.path.abspath(folder / named))  # noqa: PTH100
        if file.endswith(_INFO_SUFFIX):
            found.append(index_of(folder).get(Path(file).name.removesuffix(_INFO_SUFFIX)))
        return max(filter(None, found), key=media_merit, default=None)

    located = [locate(*row) for row in rows.select("id", "media", "file").iter_rows()]
    return pl.Series("media", located, dtype=pl.String)


def _index_folder(folder: Path) -> dict[str, str]:
    with suppress(OSError):
        return _index(folder.iterdir())
    return {}


def _index(paths: Iterable[Path]) -> dict[str, str]:
    """The best file for each stem, and for each id in brackets at the end of a stem."""
    index = {}
    usable = (str(path) for path in paths if is_media(path) and not path.name.startswith("."))
    for path in sorted(usable, key=media_merit):
        if re.search("[\ud800-\udfff]", path):  # a name that is not text cannot be stored
            continue
        stem = Path(path).stem
        index[stem] = path
        if bracketed := re.search(r"\[([^\[\]]+)\](\.f\d+)?$", stem):
            index[bracketed[1]] = path
    return index
