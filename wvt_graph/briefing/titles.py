"""The words that many channels suddenly put in their titles.

A topic's count also rises when mining hands it strangers, and its name lags behind a new story.
Titles depend on neither, so they confirm news and say what it is.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import polars as pl

from wvt_graph.briefing.courses import Course, Stretch, Upload
from wvt_graph.text.terms import read_terms
from wvt_graph.text.vocabulary import as_written

_LONGEST = 4  # pieces of words that a phrase adds on each side of its term
_LONG_WORD = r"^\p{L}{4}"
_SHORT_EDGES = r"^(?:\p{L}?\p{Ll} )+|(?: \p{L}?\p{Ll})+$"  # most such words are grammar


class Use(NamedTuple):
    """A term in the titles of one topic, in one stretch."""

    term: int
    voices: int
    in_name: bool
    earlier: list[int]  # the videos that have it in each earlier stretch, in any topic or none


class _Piece(NamedTuple):
    word: str
    starts_word: bool
    starts_phrase: bool
    stem: int
    pair: int | None


class Titles:
    def __init__(self, texts: pl.Series, corpus: Course, courses: Sequence[Course]) -> None:
        """`texts` are in step with the uploads of `corpus`."""
        topics = {upload.id: course.id for course in courses for upload in course.uploads}
        self._corpus, self._pieces = corpus, _pieces(texts)
        self._uses = _terms(self._pieces)
        self._videos = pl.DataFrame(
            {
                "topic": [topics.get(upload.id) for upload in corpus.uploads],
                "voice": [upload.voice for upload in corpus.uploads],
            },
            {"topic": pl.String, "voice": pl.String},
        ).with_row_index("video")
        ids = pl.Series([course.id for course in courses], dtype=pl.String)
        names = _pieces(pl.Series([course.name for course in courses], dtype=pl.String))
        self._name_pieces = names.with_columns(topic=ids.gather(names["video"]))
        terms = _terms(names)
        self._names = terms.select("term", topic=ids.gather(terms["video"]), in_name=True)

    def uses(
        self, stretch: Stretch, earlier: Sequence[Stretch], least: int
    ) -> dict[str, list[Use]]:
        """By topic, the terms that at least so many of its channels use."""
        shared = (
            self._uses.filter(self._is_in(stretch))
            .join(self._videos.drop_nulls(), on="video")
            .group_by("topic", "term")
            .agg(voices=pl.n_unique("voice"))
            .filter(pl.col("voices") >= least)
        )
        before = (
            self._uses.join(shared, on="term", how="semi")
            .group_by("term")
            .agg(earlier=pl.concat_list(self._is_in(one).sum() for one in earlier))
        )
        rows = shared.join(before, on="term").join(self._names, ["topic", "term"], "left")
        found = rows.with_columns(pl.col("in_name").fill_null(False)).sort("term")
        by_topic = found.select("topic", *Use._fields).rows_by_key("topic")
        return {topic: [Use(*row) for row in uses] for topic, uses in by_topic.items()}

    def name_words(self, topic: str) -> set[int]:
        """The terms of a topic's name that a title on it would not leave out."""
        is_long = pl.col("word").str.contains(_LONG_WORD)
        return set(self._name_pieces.filter(is_long, topic=topic)["stem"])

    def with_term(self, term: int) -> list[Upload]:
        """Oldest first."""
        return [self._corpus.uploads[at] for at in self._having(term)]

    def phrase(self, term: int, uploads: Sequence[Upload]) -> str:
        """The term with the words that most of these titles have around it, as they write it."""
        wanted = set(uploads)
        videos = [at for at in self._having(term) if self._corpus.uploads[at] in wanted]
        pieces = self._pieces.filter(pl.col("video").is_in(videos))
        titles = pieces.select("video", *_Piece._fields).rows_by_key("video").values()
        spans = [_Span.around(term, [_Piece(*row) for row in title]) for title in titles]
        for step in (1, -1):
            spans = _grown(spans, step, len(titles) / 2)
        votes = Counter(span.written for span in spans)
        best = min(votes, key=lambda text: (text.isupper(), -votes[text], len(text), text))
        return str(pl.select(as_written(pl.lit(best).str.replace_all(_SHORT_EDGES, ""))).item())

    def _having(self, term: int) -> pl.Series:
        return self._uses.filter(term=pl.lit(term, pl.UInt64))["video"].sort()

    def _is_in(self, stretch: Stretch) -> pl.Expr:
        places = self._corpus.places(stretch)
        return pl.col("video").is_between(places.start, places.stop, "left")


class _Span(NamedTuple):
    """Some neighbouring pieces of one title."""

    title: Sequence[_Piece]
    first: int
    last: int

    @classmethod
    def around(cls, term: int, title: Sequence[_Piece]) -> "_Span":
        at = next(at for at, piece in enumerate(title) if term in (piece.stem, piece.pair))
        return cls(title, at - (title[at].stem != term), at)

    @property
    def written(self) -> str:
        first, *others = self.title[self.first : self.last + 1]
        return " ".join([first.word, *(piece.word for piece in others if piece.starts_word)])

    def edge(self, step: int) -> _Piece:
        return self.title[self.last if step > 0 else self.first]

    def wider(self, step: int) -> "_Span | None":
        """With the next piece or the one before, unless its phrase ends there."""
        joint = self.last + 1 if step > 0 else self.first
        if joint == len(self.title) or self.title[joint].starts_phrase:
            return None
        return _Span(self.title, self.first - (step < 0), self.last + (step > 0))


def _grown(spans: list[_Span], step: int, majority: float) -> list[_Span]:
    """Widen to one side while most titles agree."""
    for _ in range(_LONGEST):
        by_stem: dict[int, list[_Span]] = {}
        for span in filter(None, (span.wider(step) for span in spans)):
            by_stem.setdefault(span.edge(step).stem, []).append(span)
        agreeing = max(by_stem.values(), key=len, default=[])
        if len(agreeing) <= majority:
            break
        spans = agreeing
    return spans


def _pieces(texts: pl.Series) -> pl.DataFrame:
    return read_terms(texts.to_frame("title").with_columns(tags=pl.lit([], pl.List(pl.String))))


def _terms(pieces: pl.DataFrame) -> pl.DataFrame:
    """`video`, `term`. Numbers are left out: every day's date would be sudden."""
    is_word = ~pl.col("word").str.contains(r"^\p{N}")
    stems = pieces.filter(is_word).select("video", term="stem")
    pairs = pieces.filter(is_word & is_word.shift()).select("video", term="pair")
    return pl.concat([stems, pairs.drop_nulls()]).unique()
