"""The terms of a corpus as the columns of a matrix, and how people wrote each of them."""

from dataclasses import dataclass
from typing import Self

import polars as pl

from wvt_graph.text.tags import tag_name
from wvt_graph.text.terms import JOINERS, read_terms

_VIDEOS_AT_ONCE = 60_000  # bounds the memory that words take while they are read


@dataclass(frozen=True)
class Vocabulary:
    """The rows of `read_terms`, with `stem` and `pair` numbered from 0 to `size`.

    A term that occurs only once ties no two videos together, and is null.
    """

    pieces: pl.DataFrame
    size: int

    @classmethod
    def of(cls, videos: pl.DataFrame) -> Self:
        batches = [
            read_terms(videos.slice(start, _VIDEOS_AT_ONCE)).with_columns(pl.col("video") + start)
            for start in range(0, max(len(videos), 1), _VIDEOS_AT_ONCE)
        ]
        return cls.from_terms(pl.concat(batches))

    @classmethod
    def from_terms(cls, pieces: pl.DataFrame) -> Self:
        """Number the terms of `read_terms` in order of appearance."""
        hashes = pl.concat([pieces["stem"], pieces["pair"].drop_nulls()]).to_frame("term")
        counts = hashes.group_by("term", maintain_order=True).len()
        shared = counts.filter(pl.col("len") > 1)["term"]
        numbers = pl.int_range(len(shared), dtype=pl.Int32, eager=True)
        number = pl.col("stem", "pair").replace_strict(
            shared, numbers, default=None, return_dtype=pl.Int32
        )
        return cls(pieces.with_columns(number), len(shared))

    @classmethod
    def of_tags(cls, videos: pl.DataFrame) -> Self:
        """Each whole tag as one term, and no titles."""
        tags = videos.select(word="tags").with_row_index("video").explode("word")
        named = tags.with_columns(name=tag_name(pl.col("word"))).filter(pl.col("name") != "")
        pieces = named.select(
            "video",
            in_title=False,
            word=pl.col("word").str.strip_chars(),
            starts_word=True,
            starts_phrase=True,
            stem=pl.col("name").rank("dense").cast(pl.Int32) - 1,
            pair=pl.lit(None, pl.Int32),
        )
        return cls(pieces, named["name"].n_unique())

    def uses(self) -> pl.DataFrame:
        """`video`, `in_title`, `term`: each use of a term."""
        columns = [self.pieces.select("video", "in_title", term=kind) for kind in ("stem", "pair")]
        return pl.concat([column.drop_nulls() for column in columns])

    def spell(self, terms: pl.Series) -> pl.DataFrame:
        """`term`, `spelling`: the words in which each of `terms` is most often written."""
        word, before = pl.col("word"), pl.col("before")
        rows = self.pieces.with_columns(before=pl.when("starts_word").then(word.shift())).lazy()
        wanted = terms.unique().cast(pl.Int32).implode()
        ways = {"stem": word, "pair": pl.concat_str(before, word, separator=" ", ignore_nulls=True)}
        written = pl.concat(
            rows.filter(pl.col(kind).is_in(wanted)).select("in_title", term=kind, spelling=spelling)
            for kind, spelling in ways.items()
        )
        votes = written.group_by("term", "spelling").agg(titles=pl.sum("in_title"), uses=pl.len())
        return (
            votes.sort(pl.col("titles", "uses").cast(int).neg(), _length, "spelling")
            .unique("term", keep="first")
            .select(pl.col("term").cast(int), as_written(pl.col("spelling")))
            .collect()
        )


_length = pl.col("spelling").str.len_bytes()


def as_written(words: pl.Expr) -> pl.Expr:
    """Words that were joined by spaces, with their hyphens as they were."""
    return words.str.replace_all("- ", "-", literal=True).str.strip_chars_end(JOINERS)
