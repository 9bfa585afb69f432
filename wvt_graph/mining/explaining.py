"""The terms and tags that say why videos, events and topics belong together."""

from collections.abc import Iterable
from itertools import chain

import numpy as np
import polars as pl
from scipy.sparse import csr_array

from wvt_graph.mining.sparse import NONE, Matrix, entries, rows_of, strongest, thinned, with_values
from wvt_graph.model import EVENT_TAGS
from wvt_graph.text.stopwords import only_grammar
from wvt_graph.text.tags import tag_name
from wvt_graph.text.vocabulary import Vocabulary

_EVENT_TAGS = 5
_TAGGED_VIDEOS = 12
_LEADING_TAGS = 8
_EVENTS_AT_ONCE = 20_000  # bounds the memory that their tags take
_PHRASE = 0.3  # a pair is a phrase with this share of its heavier word's weight
_GRAMMAR_BYTES = 2.9  # a stem whose words are shorter says nothing on its own


def leading_terms(vocabulary: Vocabulary, *tables: tuple[Iterable[Matrix], int]) -> list[pl.Series]:
    """For each table of weights by term, each row's few weightiest terms as people wrote them.

    A table comes in batches of rows, since only those few terms need be held together.
    """
    tops = [[_distinct_terms(vocabulary, part, count) for part in parts] for parts, count in tables]
    written = vocabulary.spell(np.concatenate([top.indices for top in chain(*tops)]))
    grammar = pl.select(only_grammar(pl.lit(written))).to_series()
    return [pl.concat(_lists(written, grammar, top) for top in parts) for parts in tops]


def _distinct_terms(vocabulary: Vocabulary, table: Matrix, count: int) -> Matrix:
    """The largest entries, with a pair or its words but not both, and without scraps of grammar."""
    top = strongest(table, 2 * count + 1)
    rows, weights = rows_of(top), np.append(top.data, 0)
    is_pair = vocabulary.parts[0, top.indices] != top.indices
    short = vocabulary.word_bytes[top.indices] < _GRAMMAR_BYTES
    kept = np.append(is_pair | ~short | (np.diff(rows, prepend=NONE) > 0), False)
    pairs = np.flatnonzero(is_pair)
    if len(pairs):
        stems = vocabulary.parts[:, top.indices[pairs]]
        places = csr_array((np.arange(top.nnz) + 1, top.indices, top.indptr), shape=top.shape)
        words = np.array([places[rows[pairs], stem] - 1 for stem in stems])
        light = vocabulary.word_bytes[stems] < _GRAMMAR_BYTES + 1
        heaviest = weights[words].max(axis=0)
        scrap = (light & (weights[words] < _PHRASE * heaviest + 1e-9)).any(axis=0)
        kept[pairs] = phrase = (weights[pairs] >= _PHRASE * heaviest) & ~scrap
        kept[words[:, phrase]] = False
        weights[pairs] = np.maximum(weights[pairs], heaviest)
    return strongest(with_values(top, (weights * kept)[:-1]), count)


def _lists(spellings: pl.Series, grammar: pl.Series, top: Matrix) -> pl.Series:
    """The spellings of each row's entries as one list, in which only the first may be grammar."""
    rows = pl.DataFrame({"row": rows_of(top), "terms": spellings.gather(top.indices)})
    rows = rows.filter(~grammar.gather(top.indices) | rows["row"].is_first_distinct())
    rows = rows.drop_nulls().unique(maintain_order=True)
    every = pl.select(row=pl.int_range(top.shape[0]))
    lists = every.join(
        rows.group_by("row").agg("terms"), on="row", how="left", maintain_order="left"
    )
    return lists["terms"].fill_null([])


def event_tags(videos: pl.DataFrame, members: Matrix) -> pl.DataFrame:
    """Each event's few commonest tags, weighted by the share of its videos that lead with them.

    A large event is judged by a sample, and a tag needs two videos.
    """
    rows = entries(thinned(members, _TAGGED_VIDEOS), "event", "video", "score")
    rows = rows.with_columns(size=pl.len().over("event")).filter(pl.col("size") > 1)
    parts = rows.with_columns(part=pl.col("event") // _EVENTS_AT_ONCE).partition_by("part")
    return pl.concat([EVENT_TAGS.to_frame(), *(_common_tags(videos, part) for part in parts)])


def _common_tags(videos: pl.DataFrame, rows: pl.DataFrame) -> pl.DataFrame:
    tag, tags = pl.col("tag"), videos["tags"].gather(rows["video"]).list.head(_LEADING_TAGS)
    uses = rows.with_columns(tag=tags).explode("tag").with_columns(tag_name(tag)).filter(tag != "")
    carried = (
        uses.select("event", "video", "size", tag)
        .unique(maintain_order=True)
        .group_by("event", "size", tag, maintain_order=True)
        .len()
        .filter(pl.col("len") > 1)
    )
    shares = carried.select("event", tag, weight=pl.col("len") / pl.col("size"))
    ranked = shares.sort("event", "weight", descending=[False, True], maintain_order=True)
    return ranked.filter(pl.int_range(pl.len()).over("event") < _EVENT_TAGS).cast(EVENT_TAGS)
