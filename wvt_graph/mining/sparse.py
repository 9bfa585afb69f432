"""The few operations on sparse matrices that every stage needs."""

from typing import TypeAlias

import numpy as np
import polars as pl
from numpy.typing import ArrayLike, NDArray
from scipy.sparse import csr_array, csr_matrix
from sparse_dot_topn import sp_matmul_topn

Matrix: TypeAlias = "csr_array[np.float32, tuple[int, int]]"
Ints: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float64]
Flags: TypeAlias = NDArray[np.bool_]

NONE = -1  # the group of a row that is in none


def matrix(
    rows: ArrayLike, columns: ArrayLike, values: ArrayLike, shape: tuple[int, int]
) -> Matrix:
    """A matrix from its entries; those at one place add up."""
    places = np.asarray(rows, np.int32), np.asarray(columns, np.int32)
    data = np.broadcast_to(np.asarray(values, np.float32), places[0].shape)
    return csr_array((data, places), shape=shape)


def rows_of(table: Matrix) -> Ints:
    """The row of each stored entry."""
    return np.repeat(np.arange(table.shape[0]), np.diff(table.indptr))


def entries(table: Matrix, row: str, column: str, value: str) -> pl.DataFrame:
    """The stored entries as a frame with the three given column names."""
    columns = table.indices.astype(np.int64)
    return pl.DataFrame({row: rows_of(table), column: columns, value: table.data.astype(float)})


def with_values(table: Matrix, values: ArrayLike) -> Matrix:
    """The same places with other values, less those that are 0."""
    data = np.array(values, np.float32)
    changed = csr_array((data, table.indices.copy(), table.indptr.copy()), shape=table.shape)
    changed.eliminate_zeros()
    return changed


def scale_rows(table: Matrix, factors: ArrayLike) -> Matrix:
    return with_values(table, table.data * np.repeat(factors, np.diff(table.indptr)))


def lengths(table: Matrix) -> Floats:
    """The Euclidean length of each row."""
    return np.sqrt(np.bincount(rows_of(table), table.data**2, table.shape[0]))


def unit_rows(table: Matrix) -> Matrix:
    return scale_rows(table, 1 / np.maximum(lengths(table), 1e-12))


def indicator(groups: Ints, count: int | None = None) -> Matrix:
    """Groups by rows: 1 where the row is in the group."""
    rows = np.flatnonzero(groups != NONE)
    count = int(groups.max(initial=NONE)) + 1 if count is None else count
    return matrix(groups[rows], rows, 1, (count, len(groups)))


def renumber(groups: Ints) -> Ints:
    """The same groups, numbered from 0 without gaps and in the same order."""
    used = np.bincount(groups[groups != NONE]) > 0
    return np.append(np.cumsum(used) - 1, NONE)[groups]


def top_products(left: Matrix, right: Matrix, count: int, least: float = 0) -> Matrix:
    """`left @ right`, keeping each row's `count` largest entries above `least`, largest first."""
    if not (left.nnz and right.nnz):
        return matrix([], [], [], (left.shape[0], right.shape[1]))
    return csr_array(sp_matmul_topn(csr_matrix(left), csr_matrix(right), count, least, sort=True))


def strongest(table: Matrix, count: int) -> Matrix:
    """Each row's `count` largest entries, largest first."""
    columns = np.arange(table.shape[1])
    return top_products(table, matrix(columns, columns, 1, (len(columns),) * 2), count)


def best_columns(table: Matrix) -> tuple[Ints, Floats]:
    """The column and value of each row's largest entry: NONE and 0 for an empty row."""
    best = strongest(table, 1)
    columns, values = np.full(table.shape[0], NONE), np.zeros(table.shape[0])
    columns[rows_of(best)], values[rows_of(best)] = best.indices, best.data
    return columns, values


def paired_products(left: Matrix, right: Matrix, rows: ArrayLike, others: ArrayLike) -> Matrix:
    """Column by column, what each `left[row]` and `right[other]` add to their dot product."""
    return csr_array(left[np.asarray(rows)].multiply(right[np.asarray(others)]))
