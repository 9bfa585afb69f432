"""The terms of a corpus as the columns of a matrix, and how people wrote each of them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Self

import numpy as np
import polars as pl
from numpy.typing import NDArray

from wvt_graph.model import mapped
from wvt_graph.text.tags import tag_name
from wvt_graph.text.terms import JOINERS, read_terms
from wvt_graph.totals import totals

TermsCache = dict[bytes, pl.DataFrame]

_KINDS = ("stem", "pair")
_VIDEOS_AT_ONCE = 60_000  # bounds the memory that words take while they are read
_USES_AT_ONCE = 200_000  # and while they are spelled
_SPELLING_VOTES = 8  # uses of a rare term that are compared; a few times more of a common one


@dataclass(frozen=True)
class Vocabulary:
    """The rows of `read_terms`, with `stem` and `pair` numbered from 0 to `size`.

    A term that occurs only once ties no two videos together, and is null. `word` is
    categorical.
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
        """Number the terms, given each batch's first video and its rows of `read_terms`."""
        word = pl.col("word").cast(_words())
        pieces = pl.concat(terms.with_columns(pl.col("video") + at, word) for at, terms in batches)
        shared = _shared(pieces)
        numbers = pl.int_range(len(shared), dtype=pl.Int32, eager=True)
        for kind in _KINDS:
            pieces = pieces.with_columns(mapped(pieces[kind], shared, numbers))
        return cls(_commonest_first(pieces.rechunk(), len(shared)), len(shared))

    @classmethod
    def of_tags(cls, videos: pl.DataFrame) -> Self:
        """Each whole tag as one term, and no titles."""
        tags = videos.select(word="tags").with_row_index("video").explode("word")
        named = tags.with_columns(name=tag_name(pl.col("word"))).filter(pl.col("name") != "")
        pieces = named.select(
            "video",
            in_title=False,
            word=pl.col("word").str.strip_chars().cast(_words()),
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

    def pieces_of(self, members: pl.DataFrame) -> pl.DataFrame:
        """For pairs of `group` and `video`, each group's pieces in their order."""
        runs = self._runs.join(members.cast({"video": pl.UInt32}), on="video")
        rows = runs.sort("group", "start").select("group", row=pl.int_ranges("start", "end"))
        rows = rows.explode("row").drop_nulls()
        return self.pieces[rows["row"]].with_columns(rows["group"])

    @cached_property
    def _runs(self) -> pl.DataFrame:
        """`video`, `start`, `end`: the stretches of rows that belong to one video."""
        runs, end = self.pieces["video"].rle().struct.unnest(), pl.col("len").cum_sum()
        return runs.select(video="value", start=end - pl.col("len"), end=end)

    @cached_property
    def parts(self) -> NDArray[np.int64]:
        """Two rows: the first and second stem of each pair, and any other term itself, twice."""
        parts = np.tile(np.arange(self.size), (2, 1))
        pairs = self.pieces.select("pair", first=pl.col("stem").shift(), second="stem").drop_nulls()
        pair, stems = pairs["pair"].to_numpy(), self.pieces["stem"].drop_nulls().to_numpy()
        parts[:, pair] = pairs["first"].to_numpy(), pairs["second"].to_numpy()
        # A term that is written both as one word and as two goes by its commoner form.
        whole = totals(stems, self.size) >= totals(pair, self.size)
        parts[:, whole] = np.flatnonzero(whole)
        return parts

    @cached_property
    def word_bytes(self) -> NDArray[np.float64]:
        """The mean length of the words that each stem comes from, and 0 for a pair."""
        words = self.pieces.select("stem", pl.col("word").cat.len_bytes()).drop_nulls()
        stems, lengths = words["stem"].to_numpy(), words["word"].to_numpy()
        return totals(stems, self.size, lengths) / np.maximum(totals(stems, self.size), 1)

    def shared_part(self, videos: int) -> NDArray[np.float64]:
        """For each video, the share of its stems that occur more than once in the corpus."""
        video, shared = self.pieces["video"].to_numpy(), self.pieces["stem"].is_not_null()
        return totals(video, videos, shared.to_numpy()) / np.maximum(totals(video, videos), 1)

    def spell(self, terms: NDArray[np.integer]) -> pl.Series:
        """By term: the words in which each of `terms` is most often written, titles first."""
        uses = self._some_uses(terms)
        parts = uses.with_columns(part=pl.col("term") % (len(uses) // _USES_AT_ONCE + 1))
        spellings = pl.repeat(None, self.size, dtype=pl.String, eager=True)
        for best in map(self._commonest_spellings, parts.partition_by("part")):
            spellings.scatter(best["term"], best["spelling"])
        return spellings

    def _some_uses(self, terms: NDArray[np.integer]) -> pl.DataFrame:
        """`term`, `row`, `is_pair`: a sample of the uses of each of `terms`."""
        uses = sum(totals(self.pieces[kind].drop_nulls().to_numpy(), self.size) for kind in _KINDS)
        chance, random = np.zeros(self.size + 1, np.float32), np.random.default_rng(0)
        chance[terms] = _SPELLING_VOTES / np.asarray(uses)[terms] ** 0.8

        def sample(kind: str) -> Iterator[pl.DataFrame]:
            for start in range(0, max(len(self.pieces), 1), _USES_AT_ONCE):
                some = self.pieces[kind].slice(start, _USES_AT_ONCE).fill_null(self.size).to_numpy()
                rows = np.flatnonzero(random.random(len(some), np.float32) < chance[some])
                found = pl.DataFrame({"term": some[rows], "row": rows + start})
                yield found.with_columns(is_pair=kind == "pair")

        return pl.concat(chain.from_iterable(map(sample, _KINDS)))

    def _commonest_spellings(self, uses: pl.DataFrame) -> pl.DataFrame:
        before, word = self.pieces["word"].gather(uses["row"] - 1), pl.col("word").cast(pl.String)
        opening = pl.when("is_pair", "starts_word").then(before.cast(pl.String))
        spelling = pl.concat_str(opening, word, separator=" ", ignore_nulls=True)
        written = uses.hstack(self.pieces[uses["row"]]).with_columns(spelling=as_written(spelling))
        votes = written.group_by("term", "spelling").agg(titles=pl.sum("in_title"), uses=pl.len())
        order = pl.col("titles", "uses").cast(int).neg(), pl.col("spelling").str.len_bytes()
        return votes.sort("term", *order, "spelling").filter(pl.col("term").is_first_distinct())


def _words() -> pl.Categorical:
    """Each distinct word is held once, and only as long as its vocabulary is."""
    return pl.Categorical(pl.Categories.random())


def _shared(pieces: pl.DataFrame) -> pl.Series:
    """The hashes that occur more than once."""
    chunks = (chunk for kind in _KINDS for chunk in pieces[kind].get_chunks())
    hashes = np.concatenate([chunk.drop_nulls().to_numpy() for chunk in chunks])
    hashes.sort()
    repeats = np.append(hashes[1:] == hashes[:-1], False)
    return pl.Series(hashes[:-1][repeats[:-1] & ~repeats[1:]])


def _commonest_first(pieces: pl.DataFrame, size: int) -> pl.DataFrame:
    """Renumber the terms by their uses, and then by the first use: hashes differ by release."""
    uses = pl.concat([pieces[kind].drop_nulls() for kind in _KINDS]).to_numpy()
    first = np.full(size, len(uses), np.uint32)
    np.minimum.at(first, uses, np.arange(len(uses), dtype=np.uint32))
    ranks = pl.Series(np.argsort(np.lexsort((first, -totals(uses, size)))), dtype=pl.Int32)
    return pieces.with_columns(ranks.gather(pieces[kind]).alias(kind) for kind in _KINDS)


def as_written(words: pl.Expr) -> pl.Expr:
    """Words that were joined by spaces, with their hyphens as they were."""
    return words.str.replace_all("- ", "-", literal=True).str.strip_chars_end(JOINERS)
