"""Keeps ignored terms and channels out of what mining reads. The stored videos stay whole."""

import re
from collections.abc import Sequence
from functools import cache

import polars as pl

from wvt_graph.model import TEXTS, Footage
from wvt_graph.store.corrections import read_corrections
from wvt_graph.store.graph import Runner
from wvt_graph.text.words import UNSPACED, WORD, fold

_GAP = r"[^\p{L}\p{N}\p{M}]"
_EDGE = rf"[{_GAP}{UNSPACED}]"
_APOSTROPHE = "['’]?"
_LAST_ACCENTED = 0x1FFF  # Latin, Greek and Cyrillic end here


def without_ignored(
    runner: Runner, videos: pl.DataFrame, footage: Footage | None
) -> tuple[pl.DataFrame, Footage | None]:
    """An ignored channel's videos keep their rows, so that slots count them, but say nothing."""
    corrections = read_corrections(runner)
    if terms := [each.term for each in corrections if each.term]:
        videos = without_terms(videos, terms)
    if channels := [each.channel.lower() for each in corrections if each.channel]:
        ignored = videos["channel"].str.to_lowercase().is_in(channels).fill_null(False)
        videos = videos.with_columns(
            title=pl.when(~ignored).then("title").otherwise(pl.lit("")),
            tags=pl.when(~ignored).then("tags").otherwise(pl.lit([], TEXTS)),
            channel=pl.when(~ignored).then("channel"),
        )
        footage = footage and _unseen(footage, ignored)
    return videos, footage


def without_terms(videos: pl.DataFrame, terms: Sequence[str]) -> pl.DataFrame:
    """Cut each term out of titles and tags, as whole words, whatever their case and accents."""
    title, tag = pl.col("title"), pl.element()
    for term in sorted(terms, key=lambda term: (-len(term), term)):
        pattern = _pattern(term)
        for _ in range(2):  # of two uses in a row, the first takes the space between them
            title = title.str.replace_all(pattern, "${before}|${after}")  # | ends a phrase
            tag = tag.str.replace_all(pattern, "${before} ${after}")
    cut = tag.str.strip_chars()
    return videos.with_columns(title, pl.col("tags").list.eval(cut.filter(cut != "")))


def term_words(term: str) -> list[str]:
    """Folded. Empty if the term has neither a letter nor a digit."""
    words = pl.lit(term).str.normalize("NFKC").str.extract_all(WORD).list.eval(fold(pl.element()))
    return list(pl.select(words).item())


def _pattern(term: str) -> str:
    """Gaps are optional, so that a phrase takes its hashtag with it."""
    words = term_words(term)
    unspaced = pl.Series([words[0][0], words[-1][-1]]).str.contains(UNSPACED)
    before = "" if unspaced[0] else f"^|{_EDGE}"
    after = "" if unspaced[1] else f"$|{_EDGE}"
    return f"(?i)(?<before>{before}){f'{_GAP}*'.join(map(_any_spelling, words))}(?<after>{after})"


def _any_spelling(folded: str) -> str:
    spellings = _spellings()

    def spelled(piece: str) -> str:
        if len(piece) == 1:
            return rf"[{piece}{spellings.get(piece, '')}]\p{{M}}*"
        return f"(?:[{spellings[piece]}]|{_APOSTROPHE.join(map(spelled, piece))})"

    pairs = [plain for plain in spellings if len(plain) == 2]  # such as ss, for ß
    return _APOSTROPHE.join(map(spelled, re.findall("|".join([*pairs, "."]), folded)))


@cache
def _spellings() -> dict[str, str]:
    """For each plain letter or pair of letters, the letters that fold to it."""
    letters = pl.DataFrame({"letter": [*filter(str.isalpha, map(chr, range(_LAST_ACCENTED)))]})
    groups = letters.group_by(plain=fold(pl.col("letter"))).agg(pl.col("letter").str.join())
    return dict(groups.iter_rows())


def _unseen(footage: Footage, ignored: pl.Series) -> Footage:
    copies = footage.copies
    involved = ignored.gather(copies["video"]) | ignored.gather(copies["other"])
    return Footage(footage.seen & ~ignored, copies.filter(~involved))
