"""The terms of a corpus as the columns of a matrix, and how people wrote each of them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
import polars as pl
from numpy.typing import NDArray

from wvt_graph.text.tags import tag_name
from wvt_graph.text.terms import JOINERS, read_terms

TermsCache = dict[bytes, pl.DataFrame]

_VIDEOS_AT_ONCE = 60_000  # bounds the memory that words take while they are read
_SPELLING_VOTES = 15  # how many uses of a term are compared


@dataclass(frozen=True)
class Vocabulary:
    """The rows of `read_terms`, with `stem` and `pair` numbered from 0 to `size`.

    A term that occurs only once ties no two videos together, and is null.
    """

    pieces: pl.DataFrame
    size: int

    @classmethod
    def of(cls, videos: pl.DataFrame) -> Self:
        starts = range(0, max(len(videos), 1), _VIDEOS_AT_ONCE)
        return cls._numbered((at, read_terms(videos.slice(at, _VIDEOS_AT_ONCE))) for at in starts)

    @classmethod
    def of_batches(cls, videos: pl.DataFrame, batches: list[slice], cache: TermsCache) -> Self:
        """Read only the batches whose text is not in `cache`, and leave just these ones in it."""
        texts = videos.select("title", "tags").hash_rows().to_numpy()
        keys = [texts[batch].tobytes() for batch in batches]
        for key in cache.keys() - keys:
            del cache[key]
        for key, batch in zip(keys, batches, strict=True):
            if key not in cache:
                cache[key] = read_terms(videos[batch])
        return cls._numbered((b.start, cache[key]) for key, b in zip(keys, batches, strict=True))

    @classmethod
    def _numbered(cls, batches: Iterable[tuple[int, pl.DataFrame]]) -> Self:
        """Number terms in order of appearance, given each batch's first video and its terms."""
        pieces = pl.concat(terms.with_columns(pl.col("video") + at) for at, terms in batches)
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

    @cached_property
    def parts(self) -> NDArray[np.int64]:
        """Two rows: the first and second stem of each pair, and any other term itself, twice."""
        parts = np.tile(np.arange(self.size), (2, 1))
        pairs = self.pieces.select("pair", first=pl.col("stem").shift(), second="stem").drop_nulls()
        pair, stems = pairs["pair"].to_numpy(), self.pieces["stem"].drop_nulls().to_numpy()
        parts[:, pair] = pairs["first"].to_numpy(), pairs["second"].to_numpy()
        # A term that is written both as one word and as two goes by its commoner form.
        whole = np.bincount(stems, minlength=self.size) >= np.bincount(pair, minlength=self.size)
        parts[:, whole] = np.flatnonzero(whole)
        return parts

    def word_bytes(self) -> NDArray[np.int64]:
        """The length of a word that each stem comes from, and 0 for a pair."""
        words = self.pieces.select("stem", pl.col("word").str.len_bytes()).drop_nulls()
        lengths = np.zeros(self.size, np.int64)
        lengths[words["stem"].to_numpy()] = words["word"].to_numpy()
        return lengths

    def spell(self, terms: pl.Series) -> pl.DataFrame:
        """`term`, `spelling`: the words in which each of `terms` is most often written."""
        wanted = np.zeros(self.size + 1, bool)
        wanted[terms.to_numpy()] = True
        word = pl.col("word")
        before = pl.when(pl.col("starts_word")).then("before")
        ways = {"stem": word, "pair": pl.concat_str(before, word, separator=" ", ignore_nulls=True)}
        written = pl.concat(
            self._some_uses(kind, wanted).select("in_title", term=kind, spelling=spelling)
            for kind, spelling in ways.items()
        )
        votes = written.group_by("term", as_written(pl.col("spelling"))).agg(
            titles=pl.sum("in_title"), uses=pl.len()
        )
        order = pl.col("titles", "uses").cast(int).neg(), pl.col("spelling").str.len_bytes()
        best = votes.sort(*order, "spelling").unique("term", keep="first")
        return best.select(pl.col("term").cast(int), "spelling")

    def _some_uses(self, kind: str, wanted: NDArray[np.bool_]) -> pl.DataFrame:
        """About `_SPELLING_VOTES` pieces for each wanted term, each with the word `before` it."""
        terms = self.pieces[kind].fill_null(self.size).to_numpy()
        rows = np.flatnonzero(wanted[terms])
        uses = np.bincount(terms[rows])[terms[rows]]
        rows = rows[np.random.default_rng(0).random(len(rows)) * uses < _SPELLING_VOTES]
        return self.pieces[rows].with_columns(before=self.pieces["word"].gather(rows - 1))


def as_written(words: pl.Expr) -> pl.Expr:
    """Words that were joined by spaces, with their hyphens as they were."""
    return words.str.replace_all("- ", "-", literal=True).str.strip_chars_end(JOINERS)
