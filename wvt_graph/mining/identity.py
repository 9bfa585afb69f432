"""Ids that last: inherited from the earlier topic that overlaps most, or derived from a video."""

from base64 import b32hexencode
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from hashlib import blake2b

import polars as pl

LEAST_SHARE = 1 / 3  # a few stray videos make no heir


@dataclass(frozen=True)
class Lineage:
    ids: dict[int, str]  # for each topic
    retired: dict[str, str | None]  # each id that no topic inherits, and where its videos went
    splits: dict[str, str]  # each new topic that broke away, and from which


def derive_ids(prefix: str, seeds: Iterable[str], taken: Iterable[str] = ()) -> list[str]:
    """A short id for each seed, the same on every machine, distinct and not taken."""
    used, ids = set(taken), []
    for seed in seeds:
        attempt = 0
        while (derived := prefix + _digest(f"{attempt}:{seed}")) in used:
            attempt += 1
        ids.append(derived)
        used.add(derived)
    return ids


def _digest(text: str) -> str:
    return b32hexencode(blake2b(text.encode(), digest_size=10).digest())[:10].decode().lower()


def trace_lineage(
    members: pl.DataFrame, earlier: pl.DataFrame, earlier_ids: Iterable[str]
) -> Lineage:
    """`members` has id and topic, oldest video first. `earlier` has id, topic_id and weight.

    A video weighs 1, or more where it stands for videos of its topic that are not listed.
    """
    weighted = members.join(earlier.select("id", "weight"), on="id", how="left")
    sizes = dict(weighted.group_by("topic").agg(pl.col("weight").fill_null(1).sum()).iter_rows())
    earlier_sizes = dict(earlier.group_by("topic_id").agg(pl.sum("weight")).iter_rows())
    overlaps = (
        members.with_row_index("order")
        .join(earlier, on="id")
        .group_by("topic", "topic_id")
        .agg(pl.sum("weight"), pl.min("order"))
        .sort("weight", "order", descending=[True, False])
        .drop("order")
        .rows()
    )
    ids = _inherit(overlaps, sizes, earlier_sizes)
    heirs, known = set(ids), set(earlier_ids)
    firsts = members.filter(pl.col("topic").is_first_distinct() & ~pl.col("topic").is_in(heirs))
    ids |= zip(firsts["topic"], derive_ids("t", firsts["id"], known), strict=True)

    retired: dict[str, str | None] = dict.fromkeys(sorted(known - set(ids.values())))
    splits: dict[str, str] = {}
    for topic, old, shared in reversed(overlaps):  # so that the largest overlap has the last word
        if old in retired and shared >= LEAST_SHARE * earlier_sizes[old]:
            retired[old] = ids[topic]
        if topic not in heirs and shared >= LEAST_SHARE * sizes[topic]:
            splits[ids[topic]] = old
    return Lineage(ids, retired, splits)


def _inherit(
    overlaps: list[tuple[int, str, int]], sizes: Mapping[int, int], earlier_sizes: Mapping[str, int]
) -> dict[int, str]:
    ids: dict[int, str] = {}
    given: set[str] = set()
    for topic, old, shared in overlaps:
        enough = shared >= LEAST_SHARE * min(sizes[topic], earlier_sizes[old])
        if enough and topic not in ids and old not in given:
            ids[topic] = old
            given.add(old)
    return ids
