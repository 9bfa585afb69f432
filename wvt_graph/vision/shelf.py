"""The folder that holds all that is known of footage, with reels named by their files' content."""

import os
from collections.abc import Collection
from hashlib import file_digest, sha256
from pathlib import Path

import polars as pl

from wvt_graph.output.files import atomic_output
from wvt_graph.vision.index import Vectors
from wvt_graph.vision.reel import Reel

FORMAT = 1  # raise it whenever the same file would give another reel: all are then read again

# What each media file held when it was last looked at.
FILES = pl.Schema({"media": pl.String, "stamp": pl.String, "digest": pl.String})


def digest_of(path: Path) -> str:
    with path.open("rb") as file:
        return file_digest(file, lambda: sha256(b"%d" % FORMAT)).hexdigest()[:32]


class Shelf:
    """Every file is written whole or not at all, so a killed run leaves only finished work."""

    def __init__(self, home: Path) -> None:
        self.folder = home / "footage"
        self.reels, self.index, self.pictures = (
            self.folder / name for name in ("reels", "index", "pictures")
        )

    def create(self) -> None:
        for folder in (self.reels, self.index, self.pictures):
            folder.mkdir(parents=True, exist_ok=True)

    def reel(self, digest: str) -> Reel:
        return Reel.load(self.reels / digest)

    def vectors(self, digest: str) -> Vectors:
        return self.reel(digest).keyframes["vector"].copy()

    def store(self, digest: str, reel: Reel) -> None:
        with atomic_output(self.reels / digest) as draft:
            reel.save(draft)

    def read_table(self, name: str, schema: pl.Schema) -> pl.DataFrame:
        path = self.folder / f"{name}.parquet"
        return pl.read_parquet(path.read_bytes()) if path.exists() else schema.to_frame()

    def write_table(self, name: str, table: pl.DataFrame) -> None:
        with atomic_output(self.folder / f"{name}.parquet") as draft:
            table.write_parquet(draft)


def names_in(folder: Path) -> set[str]:
    return set(os.listdir(folder))  # noqa: PTH208 (ten times as fast)


def keep_only(folder: Path, names: Collection[str]) -> None:
    for name in names_in(folder).difference(names):
        (folder / name).unlink()
