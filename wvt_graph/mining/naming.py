"""Names for groups of videos: the phrase that most of them share, as people wrote it."""

import numpy as np
import polars as pl

from wvt_graph.mining.sparse import Matrix, batches, entries, strongest
from wvt_graph.text.terms import JOINERS
from wvt_graph.text.vocabulary import Vocabulary, as_written

_WITNESSES = 16  # the videos of a group whose phrases are compared
_GROUPS_AT_ONCE = 2_000  # bounds the memory that their phrases take
_KEY_TERMS = 12
_LONGEST = 6  # pieces of words in a name
_TAG_VOTE = 0.5  # against 1 for a title
_LONE_VOTE = 0.4  # taken off each phrase's votes, so that one video's long title cannot win
_SHORT_WORD = 2  # characters; such a word needs this weight to open a name, or to close one:
_OPENING, _CLOSING = 0.3, 0.1


def name_groups(vocabulary: Vocabulary, members: Matrix, centres: Matrix) -> pl.Series:
    """A name for each row of `members` (groups by videos, best fit highest), or null.

    A candidate starts and ends with a key term of the group's centre. It scores the weight of
    its terms times the votes of the videos that use it, so it grows only while most still do.
    """
    parts = zip(batches(members, _GROUPS_AT_ONCE), batches(centres, _GROUPS_AT_ONCE), strict=True)
    return pl.concat(_names(vocabulary, *part) for part in parts)


def _names(vocabulary: Vocabulary, members: Matrix, centres: Matrix) -> pl.Series:
    pieces, phrase = _witness_pieces(vocabulary, members, centres), ["group", "phrase"]
    spans = _spans(pieces)
    votes = spans.group_by(*phrase, "video").agg(pl.max("vote", "weight"))
    scores = votes.group_by(phrase).agg(score=(pl.sum("vote") - _LONE_VOTE) * pl.max("weight"))
    best = scores.filter(pl.col("score") == pl.max("score").over("group"))
    names = _spell(spans.join(best, on=phrase, how="semi"), pieces)
    groups = pl.select(group=pl.int_range(members.shape[0]))
    return groups.join(names, on="group", how="left", maintain_order="left")["name"]


def _witness_pieces(vocabulary: Vocabulary, members: Matrix, centres: Matrix) -> pl.DataFrame:
    """The pieces of each group's best videos, in the phrases that hold one of its key terms."""
    witnesses = entries(strongest(members, _WITNESSES), "group", "video", "fit")
    pieces = vocabulary.pieces_of(witnesses.select("group", "video"))
    keys, groups = strongest(centres, _KEY_TERMS).sorted_indices(), pieces["group"].to_numpy()
    for kind in ("stem", "pair"):
        known, weights = pieces[kind].is_not_null().to_numpy(), np.zeros(len(pieces))
        if known.any():
            weights[known] = keys[groups[known], pieces[kind].drop_nulls().to_numpy()]
        pieces = pieces.with_columns(pl.Series(f"{kind}_weight", weights))
    marked = pieces.with_columns(part=pl.col("starts_phrase").cum_sum())
    keyed = marked.filter(pl.col("stem_weight") + pl.col("pair_weight") > 0)["part"].unique()
    kept = marked.filter(pl.col("part").is_in(keyed.implode()))
    return kept.cast({"word": pl.String}).with_row_index("at")


def _spans(pieces: pl.DataFrame) -> pl.DataFrame:
    """Every run of whole words within a phrase that starts and ends with a key term."""
    opens, closes = _edges(pieces)
    runs = pieces.filter(opens).select(
        "group",
        "video",
        "part",
        first="at",
        last="at",
        phrase=pl.col("stem").hash(),
        weight="stem_weight",
        vote=pl.when("in_title").then(1.0).otherwise(_TAG_VOTE),
    )
    spans = []
    for _ in range(_LONGEST):
        spans.append(runs.filter(closes.gather(runs["last"])))
        runs = runs.with_columns(pl.col("last") + 1).filter(pl.col("last") < len(pieces))
        following = pieces.select("part", "stem", "stem_weight", "pair_weight")[runs["last"]]
        runs = runs.with_columns(
            phrase=(pl.col("phrase").hash() ^ following["stem"].hash()),
            weight=pl.col("weight") + following["stem_weight"] + following["pair_weight"],
        ).filter(pl.col("part") == following["part"])
    return pl.concat(spans)


def _edges(pieces: pl.DataFrame) -> tuple[pl.Series, pl.Series]:
    """Whether a name may open at each piece, and close. Most very short words are grammar."""
    stem, pair, word = pl.col("stem_weight"), pl.col("pair_weight"), pl.col("word")
    grammar = word.str.contains(rf"^[\p{{Lu}}\p{{Ll}}]{{1,{_SHORT_WORD}}}[{JOINERS}]?$")
    starts, ends = pl.col("starts_word"), pl.col("starts_word").shift(-1, fill_value=True)
    edges = pieces.select(
        opens=starts & (stem + pair.shift(-1, fill_value=0) > 0) & (~grammar | (stem > _OPENING)),
        closes=ends & (stem + pair > 0) & (~grammar | (stem > _CLOSING)),
    )
    return edges["opens"], edges["closes"]


def _spell(spans: pl.DataFrame, pieces: pl.DataFrame) -> pl.DataFrame:
    """`group`, `name`: the commonest spelling among each group's spans, in mixed case if any is."""
    at = pl.int_ranges("first", pl.col("last") + 1)
    places = spans.with_row_index("span").with_columns(at=at).explode("at")
    words = places.hstack(pieces.select("word", "starts_word")[places["at"]]).filter("starts_word")
    written = words.group_by("span", "group", "vote").agg(name=pl.col("word").str.join(" "))
    name = pl.col("name")
    lower, upper = name == name.str.to_lowercase(), name == name.str.to_uppercase()
    acronym = upper & ~name.str.contains(r"\p{Lu}{5}")
    votes = written.group_by("group", as_written(name)).agg(pl.sum("vote"))
    order = lower, upper & ~acronym, -pl.col("vote"), name
    return votes.sort(order).unique("group", keep="first")
