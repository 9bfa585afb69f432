"""Names for groups of videos: the phrase that most of them share, as people wrote it."""

import polars as pl

from wvt_graph.mining.sparse import Matrix, entries, strongest
from wvt_graph.text.vocabulary import Vocabulary, as_written

_WITNESSES = 24  # the videos of a group whose phrases are compared
_KEY_TERMS = 12
_LONGEST = 6  # pieces of words in a name
_TAG_VOTE = 0.5  # against 1 for a title


def name_groups(vocabulary: Vocabulary, members: Matrix, centres: Matrix) -> pl.Series:
    """A name for each row of `members` (groups by videos, best fit highest), or null.

    A candidate starts and ends with a key term of the group's centre. It scores the weight of
    its terms times the votes of the videos that use it, so it grows only while most still do.
    """
    pieces = _witness_pieces(vocabulary, members, centres)
    spans = _spans(pieces)
    votes = spans.group_by("group", "phrase", "video").agg(pl.max("vote", "weight"))
    scores = votes.group_by("group", "phrase").agg(
        score=((pl.sum("vote") - 0.4) * pl.max("weight")).round(6)
    )
    best = spans.join(scores, on=["group", "phrase"]).filter(
        pl.col("score") == pl.max("score").over("group")
    )
    names = _spell(best, pieces)
    groups = pl.select(group=pl.int_range(members.shape[0]))
    return groups.join(names, on="group", how="left", maintain_order="left")["name"]


def _witness_pieces(vocabulary: Vocabulary, members: Matrix, centres: Matrix) -> pl.DataFrame:
    """The pieces of each group's best videos, with the weight of their terms in its centre."""
    witnesses = entries(strongest(members, _WITNESSES), "group", "video", "fit")
    keys = entries(strongest(centres, _KEY_TERMS), "group", "term", "weight")
    keys = keys.with_columns(pl.col("term").cast(pl.Int32))
    pieces = vocabulary.pieces.join(
        witnesses.select("group", pl.col("video").cast(pl.UInt32)),
        on="video",
        maintain_order="left_right",
    ).sort("group", maintain_order=True)
    for kind in ("stem", "pair"):
        weights = keys.rename({"term": kind, "weight": f"{kind}_weight"})
        pieces = pieces.join(weights, on=["group", kind], how="left", maintain_order="left")
    return pieces.with_columns(pl.col("stem_weight", "pair_weight").fill_null(0)).with_row_index(
        "at"
    )


def _spans(pieces: pl.DataFrame) -> pl.DataFrame:
    """Every run of whole words within a phrase that starts and ends with a key term."""
    stem, pair = pl.col("stem_weight"), pl.col("pair_weight")
    opens = pl.col("starts_word") & ((stem > 0) | (pair.shift(-1) > 0))
    closes = pl.col("starts_word").shift(-1, fill_value=True) & ((stem > 0) | (pair > 0))
    marked = pieces.with_columns(opens=opens, closes=closes, part=pl.col("starts_phrase").cum_sum())
    starts = marked.filter("opens")
    spans = []
    runs = starts.select(
        "group",
        "video",
        "part",
        first="at",
        last="at",
        phrase=pl.col("stem").hash(),
        weight=stem,
        vote=pl.when("in_title").then(1.0).otherwise(_TAG_VOTE),
    )
    for _ in range(_LONGEST):
        spans.append(runs.filter(marked["closes"].gather(runs["last"])))
        runs = runs.filter(pl.col("last") + 1 < len(marked)).with_columns(pl.col("last") + 1)
        following = marked.select("part", "stem", stem, pair)[runs["last"]]
        runs = runs.with_columns(
            phrase=pl.struct("phrase", following["stem"]).hash(),
            weight=pl.col("weight") + following["stem_weight"] + following["pair_weight"],
        ).filter(pl.col("part") == following["part"])
    return pl.concat(spans)


def _spell(spans: pl.DataFrame, pieces: pl.DataFrame) -> pl.DataFrame:
    """`group`, `name`: the commonest spelling among each group's spans."""
    places = spans.with_row_index("span").with_columns(
        at=pl.int_ranges("first", pl.col("last") + 1)
    )
    places = places.explode("at")
    words = places.hstack(pieces.select("word", "starts_word")[places["at"]]).filter("starts_word")
    written = words.group_by("span", "group", "vote").agg(name=pl.col("word").str.join(" "))
    name = pl.col("name")
    return (
        written.group_by("group", as_written(name))
        .agg(pl.sum("vote"))
        .sort(-pl.col("vote"), name == name.str.to_uppercase(), "name")
        .unique("group", keep="first")
    )
