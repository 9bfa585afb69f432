"""An Annoy index that grows by one immutable shard a batch, and merges shards of like size."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from hashlib import blake2b
from math import log
from pathlib import Path

import numpy as np
import polars as pl
from annoy import AnnoyIndex
from numpy.typing import NDArray

from wvt_graph.output.files import atomic_output
from wvt_graph.vision.reel import VECTOR_DIMENSIONS

Vectors = NDArray[np.int8]

LEAST_COSINE = 0.3  # about one pair of unrelated keyframes in a thousand is nearer
SURE_COSINE = 0.5
EXACT_ITEMS = 20_000  # a shard this small is searched whole
_SEARCH_K = 40_000
_TREES = 40
_NEIGHBOURS = 256
_NEIGHBOURS_IN_A_CROWD = 4096
_SHARDS_A_MERGE = 4
_MOST_REMOVED_SHARE = 0.25

HITS = pl.Schema(
    {"keyframe": pl.Int64, "other": pl.String, "other_keyframe": pl.Int64, "cosine": pl.Float64}
)


class Shard:
    """An Annoy file, and a table of which keyframes each of its items stands for."""

    def __init__(self, table: Path) -> None:
        self.table, self.trees = table, table.with_suffix(".ann")
        self.rows = pl.read_parquet(table.read_bytes())  # item, other, other_keyframe; by item
        self._annoy = AnnoyIndex(VECTOR_DIMENSIONS, "angular")
        self._annoy.load(str(self.trees))

    @classmethod
    def build(cls, folder: Path, vectors: Mapping[str, Vectors]) -> "Shard":
        """Index reels' vectors. Equal ones become one item, or they would crowd out the rest."""
        digests = sorted(vectors)
        stacked = np.concatenate([vectors[digest] for digest in digests])
        distinct, items = np.unique(stacked.view(f"V{VECTOR_DIMENSIONS}"), return_inverse=True)
        annoy = AnnoyIndex(VECTOR_DIMENSIONS, "angular")
        for item, vector in enumerate(distinct.view(np.int8).reshape(-1, VECTOR_DIMENSIONS)):
            annoy.add_item(item, vector.tolist())
        annoy.build(1 if len(distinct) <= EXACT_ITEMS else _TREES, n_jobs=1)  # one job repeats
        counts = [len(vectors[digest]) for digest in digests]
        rows = pl.DataFrame(
            {
                "item": items.ravel(),
                "other": pl.Series(digests).gather(np.repeat(np.arange(len(digests)), counts)),
                "other_keyframe": np.concatenate([np.arange(count) for count in counts]),
            }
        )
        table = folder / f"{blake2b(''.join(digests).encode(), digest_size=8).hexdigest()}.parquet"
        with atomic_output(table.with_suffix(".ann")) as draft:
            annoy.save(str(draft))
            annoy.unload()
        with atomic_output(table) as draft:  # written last: it is what makes the shard exist
            rows.sort("item", maintain_order=True).write_parquet(draft)
        return cls(table)

    @cached_property
    def digests(self) -> set[str]:
        return set(self.rows["other"].unique())

    @cached_property
    def _first_rows(self) -> NDArray[np.int64]:
        return np.append(0, np.bincount(self.rows["item"].to_numpy()).cumsum())

    def search(self, vectors: Vectors) -> pl.DataFrame:
        with ThreadPoolExecutor() as threads:  # Annoy lets go of the interpreter while it searches
            found = list(threads.map(self._nearest, vectors))
        keyframes = np.repeat(np.arange(len(found)), [each.shape[1] for each in found])
        items, cosines = np.hstack([np.empty((2, 0)), *found])
        first, stop = (self._first_rows[items.astype(int) + step] for step in (0, 1))
        hit = np.repeat(np.arange(len(items)), stop - first)
        rows = stop[hit] - (stop - first).cumsum()[hit] + np.arange(len(hit))
        hits: pl.DataFrame = self.rows[rows].with_columns(
            keyframe=keyframes[hit], cosine=cosines[hit]
        )
        return hits.select(HITS.names())

    def _nearest(self, vector: Vectors) -> NDArray[np.float64]:
        """Items above their cosines. Among many copies, look past them all: one is the first."""
        for wanted in (_NEIGHBOURS, _NEIGHBOURS_IN_A_CROWD):
            found = np.array(
                self._annoy.get_nns_by_vector(vector.tolist(), wanted, _SEARCH_K, True)
            )
            found[1] = 1 - found[1] ** 2 / 2
            if found.shape[1] < wanted or found[1, -1] < SURE_COSINE:
                break
        return found[:, found[1] >= LEAST_COSINE]

    def delete(self) -> None:
        self._annoy.unload()
        self.table.unlink()
        self.trees.unlink()


class KeyframeIndex:
    """The keyframe vectors of reels, which go by the digests of their files."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.shards = [Shard(table) for table in sorted(folder.glob("*.parquet"))]

    def search(self, vectors: Vectors) -> pl.DataFrame:
        """HITS for each vector. Reels removed since their shard was built may be among them."""
        return pl.concat([HITS.to_frame(), *(shard.search(vectors) for shard in self.shards)])

    def update(self, digests: Collection[str], vectors_of: Callable[[str], Vectors]) -> None:
        """Hold these reels, leaving as it is every shard that is still mostly in use."""
        missing = set(digests)
        # Largest first: after a merge that was killed halfway, its parts are then seen as spare.
        for shard in sorted(self.shards, key=lambda shard: -shard.rows.height):
            in_use = shard.digests & missing
            if (
                shard.rows["other"].is_in(in_use).sum()
                < (1 - _MOST_REMOVED_SHARE) * shard.rows.height
            ):
                self._drop(shard)
            else:
                missing -= in_use
        self._add(missing, vectors_of)
        while group := self._full_tier():
            self._add({d for shard in group for d in shard.digests if d in digests}, vectors_of)
            for shard in group:
                self._drop(shard)
        kept = {file for shard in self.shards for file in (shard.table, shard.trees)}
        for leftover in set(self._folder.iterdir()) - kept:
            leftover.unlink()

    def _add(self, digests: Iterable[str], vectors_of: Callable[[str], Vectors]) -> None:
        if vectors := {digest: vectors_of(digest) for digest in digests}:
            self.shards.append(Shard.build(self._folder, vectors))

    def _drop(self, shard: Shard) -> None:
        self.shards.remove(shard)
        shard.delete()

    def _full_tier(self) -> list[Shard]:
        """Enough shards of one order of size. A keyframe is thus indexed again only log n times."""
        tiers = defaultdict(list)
        for shard in self.shards:
            tiers[int(log(shard.rows.height, _SHARDS_A_MERGE))].append(shard)
        return next((tier for tier in tiers.values() if len(tier) >= _SHARDS_A_MERGE), [])
