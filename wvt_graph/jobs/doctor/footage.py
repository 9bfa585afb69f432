"""Checks that the graph, the reels, the pictures and the keyframe index agree."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

import polars as pl
from polars.exceptions import PolarsError

from wvt_graph.jobs.doctor.findings import found
from wvt_graph.records.maintenance import Finding
from wvt_graph.vision.index import Shard
from wvt_graph.vision.reel import Reel
from wvt_graph.vision.shelf import Shelf

T = TypeVar("T")

_RERUN = "Run the interrupted command again, or `wvt discover`."


def check_footage(home: Path, reels: set[str], pictures: set[str]) -> list[Finding]:
    """`reels` and `pictures` are those that the graph names."""
    shelf, damaged = Shelf(home), set[Path]()
    named = {shelf.reels / reel for reel in reels} | {home / picture for picture in pictures}
    present = {*shelf.reels.glob("*"), *shelf.pictures.glob("*"), *shelf.folder.glob(".*.part")}
    tables = shelf.folder.glob("*.parquet")
    _read_each(tables, lambda table: pl.read_parquet(table.read_bytes()).height, damaged)
    sizes = _read_each(
        (file for file in named & present if file.parent == shelf.reels),
        lambda file: len(Reel.load(file).keyframes),
        damaged,
    )
    shards = _read_each(shelf.index.glob("*.parquet"), lambda table: Shard(table).digests, damaged)
    indexed = set[str]().union(*shards.values())
    unindexed = [
        file for file, keyframes in sizes.items() if keyframes and file.name not in indexed
    ]
    return [
        *found(
            "damaged_footage",
            "Some files under footage/ cannot be read.",
            "Delete them, and run `wvt discover` while the videos' media files are in place.",
            damaged,
        ),
        *found(
            "missing_footage",
            "Some files that the graph names are gone.",
            "Run `wvt discover` while the videos' media files are in place.",
            named - present,
        ),
        *found("unfinished_index", "Some reels are not in the keyframe index.", _RERUN, unindexed),
        *found("unfinished_files", "Nothing uses some files of footage/.", _RERUN, present - named),
    ]


def _read_each(
    files: Iterable[Path], read: Callable[[Path], T], damaged: set[Path]
) -> dict[Path, T]:
    """What each file holds. Those that cannot be read are added to `damaged`."""
    contents = {}
    for file in files:
        try:
            contents[file] = read(file)
        except FileNotFoundError:  # a writer has just replaced it, or a shard has lost its trees
            damaged.update([file] if file.exists() else [])
        except (OSError, ValueError, KeyError, PolarsError):
            damaged.add(file)
    return contents
