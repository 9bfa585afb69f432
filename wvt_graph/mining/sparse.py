"""The few operations on sparse matrices that every stage needs."""

from collections.abc import Iterable, Iterator
from typing import Any, TypeAlias

import numpy as np
import polars as pl
from numpy.typing import ArrayLike, NDArray
from scipy.sparse import csr_array, csr_matrix, eye_array, triu, vstack
from sparse_dot_topn import sp_matmul_topn

from wvt_graph.totals import totals

Matrix: TypeAlias = csr_array[Any, tuple[int, int]]  # of float32
Ints: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float64]
Flags: TypeAlias = NDArray[np.bool_]

NONE = -1  # the group of a row that is in none
_SEARCH_TERMS = 6
_ROWS_A_TERM = 60
_BATCH_ROWS = 20_000
_ENTRIES_A_THREAD = 100_000


def matrix(
    rows: ArrayLike, columns: ArrayLike, values: ArrayLike, shape: tuple[int, int]
) -> Matrix:
    """A matrix from its entries; those at one place add up."""
    places = np.asarray(rows, np.int32), np.asarray(columns, np.int32)
    data = np.broadcast_to(np.asarray(values, np.float32), places[0].shape)
    return csr_array((data, places), shape=shape)


def rows_of(table: Matrix) -> Ints:
    """The row of each stored entry."""
    return np.repeat(np.arange(table.shape[0]), row_sizes(table))


def pairs_of(table: Matrix) -> tuple[Ints, Ints]:
    """The row and the column of each stored entry."""
    return rows_of(table), table.indices.astype(np.int64)


def entries(table: Matrix, row: str, column: str, value: str) -> pl.DataFrame:
    """The stored entries as a frame with the three given column names."""
    columns = table.indices.astype(np.int64)
    return pl.DataFrame({row: rows_of(table), column: columns, value: table.data.astype(float)})


def with_values(table: Matrix, values: ArrayLike) -> Matrix:
    """The same places with other values, less those that are 0."""
    data = np.broadcast_to(values, table.data.shape).astype(np.float32)
    changed = csr_array((data, table.indices.copy(), table.indptr.copy()), shape=table.shape)
    if not data.all():
        changed.eliminate_zeros()
    return changed


def scale_rows(table: Matrix, factors: ArrayLike) -> Matrix:
    by_entry = np.repeat(np.asarray(factors, np.float32), row_sizes(table))
    return with_values(table, table.data * by_entry)


def scale_columns(table: Matrix, factors: ArrayLike) -> Matrix:
    return with_values(table, table.data * np.asarray(factors, np.float32)[table.indices])


def row_sizes(table: Matrix) -> Ints:
    """How many entries each row stores."""
    return np.diff(table.indptr).astype(np.int64)


def row_sums(table: Matrix, values: NDArray[np.floating]) -> Floats:
    """Add up `values`, one for each stored entry, row by row."""
    sums, filled = np.zeros(table.shape[0]), row_sizes(table) > 0
    sums[filled] = np.add.reduceat(values, table.indptr[:-1][filled])
    return sums


def column_sums(table: Matrix, values: NDArray[np.floating] | None = None) -> Floats:
    """Add up `values` column by column, or count each column's entries."""
    return totals(table.indices, table.shape[1], 1 if values is None else values)


def lengths(table: Matrix) -> Floats:
    """The Euclidean length of each row."""
    return np.sqrt(row_sums(table, table.data**2))


def unit_rows(table: Matrix, slack: float = 1e-12) -> Matrix:
    """Rows scaled to length 1. With `slack`, rows that are short beside it stay short."""
    return scale_rows(table, 1 / np.hypot(lengths(table), slack))


def row_shares(table: Matrix) -> Matrix:
    """Rows scaled to add up to 1."""
    return scale_rows(table, 1 / table.sum(axis=1))


def transposed(table: Matrix) -> Matrix:
    return csr_array(table.T)


def stacked(tables: Iterable[Matrix]) -> Matrix:
    """The rows of each matrix, one matrix after another."""
    return csr_array(vstack(list(tables)))


def indicator(groups: Ints, count: int | None = None) -> Matrix:
    """Groups by rows: 1 where the row is in the group."""
    rows = np.flatnonzero(groups != NONE)
    count = int(groups.max(initial=NONE)) + 1 if count is None else count
    return matrix(groups[rows], rows, 1, (count, len(groups)))


def renumber(groups: Ints) -> Ints:
    """The same groups, numbered from 0 without gaps and in the same order."""
    return lookup(np.cumsum(sizes_of(groups) > 0) - 1, groups)


def top_products(left: Matrix, right: Matrix, count: int, least: float = 0) -> Matrix:
    """`left @ right`, keeping each row's `count` largest entries above `least`, largest first."""
    if not (left.nnz and right.nnz):
        return matrix([], [], [], (left.shape[0], right.shape[1]))
    # Each row is one thread's work, so their number changes no result.
    threads = min(left.nnz // _ENTRIES_A_THREAD + 1, pl.thread_pool_size())
    factors = csr_matrix(left), csr_matrix(right)
    return csr_array(sp_matmul_topn(*factors, count, least, sort=True, n_threads=threads))


def strongest(table: Matrix, count: int) -> Matrix:
    """Each row's `count` largest entries, largest first."""
    # The product with an identity picks them: by place in the row, so that it is a small one.
    sizes = row_sizes(table)
    width = int(sizes.max(initial=1))
    places = np.arange(table.nnz, dtype=np.int32) - np.repeat(table.indptr[:-1], sizes)
    packed = csr_array((table.data, places, table.indptr), shape=(len(sizes), width))
    top = top_products(packed, eye_array(width, dtype=np.float32, format="csr"), count)
    columns = table.indices[np.repeat(table.indptr[:-1], row_sizes(top)) + top.indices]
    return csr_array((top.data, columns, top.indptr), shape=table.shape)


def best_columns(table: Matrix) -> tuple[Ints, Floats]:
    """The column and value of each row's largest entry: NONE and 0 for an empty row."""
    best = strongest(table, 1)
    columns, values = np.full(table.shape[0], NONE), np.zeros(table.shape[0])
    columns[rows_of(best)], values[rows_of(best)] = best.indices, best.data
    return columns, values


def paired_products(left: Matrix, right: Matrix, rows: ArrayLike, others: ArrayLike) -> Matrix:
    """Column by column, what each `left[row]` and `right[other]` add to their dot product."""
    return csr_array(left[np.asarray(rows)].multiply(right[np.asarray(others)]))


def paired_dots(left: Matrix, right: Matrix, rows: Ints, others: Ints) -> Floats:
    """The dot product of each `left[row]` and `right[other]`."""
    cuts = range(_BATCH_ROWS, len(rows), _BATCH_ROWS)
    parts = zip(np.split(rows, cuts), np.split(others, cuts), strict=True)
    return np.concatenate([paired_products(left, right, *part).sum(axis=1) for part in parts])


def search_keys(table: Matrix) -> Matrix:
    """The few weightiest terms of each row, by which `nearest` looks it up."""
    return strongest(table, _SEARCH_TERMS)


def nearest(keys: Matrix, others: Matrix, count: int, least: float) -> Matrix:
    """Rows by others: each row's `count` largest dot products above `least`, approximately.

    A term is looked up only in the rows where it weighs most, so that the time is linear
    however common the term is.
    """
    # Only the terms of `keys` matter. They get the columns from 1 on, and all others share 0.
    used, columns = np.unique(keys.indices), np.zeros(keys.shape[1], np.int32)
    columns[used] = np.arange(len(used)) + 1
    keys, others = (
        csr_array(
            (table.data, columns[table.indices], table.indptr), (table.shape[0], len(used) + 1)
        )
        for table in (keys, others)
    )
    return top_products(keys, strongest(transposed(others), _ROWS_A_TERM), count, least)


def near_pairs(units: Matrix, count: int, least: float) -> Matrix:
    """Rows by later rows: an entry where either is among the other's `count` nearest."""
    keys = search_keys(units)
    near = nearest(keys, keys, count, least)
    return csr_array(triu(near + near.T, 1))


def thinned(table: Matrix, most: int) -> Matrix:
    """At most `most` entries of each row, evenly spread along it."""
    sizes = row_sizes(table)
    kept = np.minimum(sizes, most)
    pointers = np.append(0, np.cumsum(kept)).astype(np.int32)
    rows = np.repeat(np.arange(len(kept)), kept)
    places = (
        table.indptr[rows] + (np.arange(len(rows)) - pointers[rows]) * sizes[rows] // kept[rows]
    )
    return csr_array((table.data[places], table.indices[places], pointers), shape=table.shape)


def batches(table: Matrix, rows: int = _BATCH_ROWS) -> Iterator[Matrix]:
    """The rows a few thousand at a time, for products too large to hold whole."""
    for start in range(0, max(table.shape[0], 1), rows):
        yield table[start : start + rows]


def sizes_of(groups: Ints, count: int = 0) -> Ints:
    """How many rows each group has."""
    return np.bincount(groups[groups != NONE], minlength=count)


def majority(groups: Ints, values: Ints, count: int | None = None) -> Ints:
    """For each group, the commonest value of its rows that have one, or NONE."""
    return best_columns(csr_array(indicator(groups, count) @ indicator(values).T))[0]


def lookup(values: Ints, groups: Ints) -> Ints:
    """The value of each row's group, and NONE for a row in none."""
    return np.append(values, NONE)[groups]
