"""Full-text search. The index holds our own words, and a query is built from nothing else."""

from dataclasses import asdict

import polars as pl

from wvt_graph.choices import Kind, Status
from wvt_graph.errors import GraphError, SettingsError
from wvt_graph.records.details import TopicMatch, VideoList
from wvt_graph.scope import Scope
from wvt_graph.store.details import read_video_list
from wvt_graph.store.graph import Runner
from wvt_graph.store.views import page
from wvt_graph.text.words import UNSPACED, search_tokens

_LONGEST_TEXT = 200
_MOST_WORDS = 100
_ONE_CHARACTER = rf"^[{UNSPACED}\p{{Hangul}}]\p{{M}}*$"
# A word may be part of a longer one: "Beyoncé's", "l'été", and Latin before a Korean particle.
_JOINED = r"(\w+)['’](\w+)|([\w--\p{Hangul}]+)(\p{Hangul}+)"


def indexed_words(videos: pl.DataFrame) -> pl.DataFrame:
    """The two properties that the index reads."""
    pieces = videos.select(
        title_words=pl.col("title").str.split(" "),
        tag_words=pl.col("tags").list.join(" ").str.split(" ").list.unique(maintain_order=True),
    )
    # Most pieces recur, so each is cut into words only once.
    distinct = pl.concat(pieces.get_columns()).explode().drop_nulls().unique()
    words = search_tokens(distinct.str.replace_all(_JOINED, "$0 $1$3 $2$4")).list.join(" ")
    cut = pl.element().replace_strict(distinct, words, return_dtype=pl.String)
    return pieces.select(pl.all().list.eval(cut).list.join(" "))


def lucene_query(text: str) -> str:
    """Asks for every word, in the title or a tag. Only a title that has them all scores above 0."""
    words = search_tokens(pl.Series([text[:_LONGEST_TEXT]])).explode().unique(maintain_order=True)
    words = words.filter(words != "")
    if len(text) > _LONGEST_TEXT or len(words) > _MOST_WORDS:
        raise SettingsError(
            f"Search for at most {_LONGEST_TEXT} characters and {_MOST_WORDS} words."
        )
    if words.is_empty():
        raise SettingsError(f"Cannot search for {text!r}: it has no letter or digit.")
    # Words hold only letters, digits and marks. A lone character may be either half of a pair.
    lone = words.str.contains(_ONE_CHARACTER)
    terms = [f"*{word}*" if one else f'"{word}"' for word, one in zip(words, lone, strict=True)]
    every = " AND ".join(terms)
    return f"+({every})^0 title_words:({every})"


def matching_ids(runner: Runner, text: str, scope: Scope) -> list[str]:
    """All the videos that a search finds, best first."""
    asked = _asked(text, scope) | page(None, 0)
    return list(runner.value("read/search_videos", **asked)) if _has_index(runner) else []


def search_videos(
    runner: Runner, text: str, scope: Scope, *, limit: int | None, offset: int
) -> VideoList:
    asked = _asked(text, scope) | page(limit, offset)
    if not _has_index(runner):
        return VideoList(total=0, videos=[])
    return read_video_list(runner, "read/search_videos", **asked)


def search_topics(
    runner: Runner,
    text: str,
    scope: Scope,
    *,
    kind: Kind | None,
    status: Status | None,
    limit: int | None,
    offset: int,
) -> list[TopicMatch]:
    asked = _asked(text, scope) | page(limit, offset)
    if not _has_index(runner):
        return []
    rows = runner.rows("read/search_topics", **asked, text=text.strip(), kind=kind, status=status)
    return [TopicMatch(**row["topic"]) for row in rows]


def _has_index(runner: Runner) -> bool:
    """The index comes after the first videos. This waits until it has them all."""
    if not runner.value("read/video_count"):
        return False
    if not runner.rows("read/search_exists"):
        raise GraphError(
            "Videos can be searched once their first load has ended. If it was cut off, run that "
            "command again. Otherwise run `wvt doctor`."
        )
    runner.run("read/search_ready")
    return True


def _asked(text: str, scope: Scope) -> dict[str, object]:
    return {"words": lucene_query(text), **asdict(scope)}
