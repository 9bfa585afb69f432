"""A video's terms: the stems of its title and tags, and each two neighbouring stems."""

import polars as pl
import Stemmer

from wvt_graph.text.words import UNSPACED, WORD, character_grams, fold

JOINERS = "-:"  # kept at the end of a word, so that a name can be written as it was
_MOST_TAGS = 12  # later tags are mostly search bait
_LINK_OR_ENTITY = r"(?:https?://|www\.)\S*|&#?[a-z0-9]+;"
_COMPOUND = r"[0-9]+(?:[.,][0-9]+)+|[A-Z]&[A-Z]"  # 1.4.5, 1,000 and R&B are one word each
_BREAK = r"[|,;!?()\[\]/#@•【】「」]| [-–—] |\. "
_STEMMERS = {
    "Latin": "english",
    "Cyrillic": "russian",
    "Greek": "greek",
    "Arabic": "arabic",
    "Devanagari": "hindi",
    "Tamil": "tamil",
}
_KOREAN_PARTICLE = r"^(\p{Hangul}{2,}?)(?:에서|으로|에게|까지|부터|[은는이가을를의에와과도로])$"


def read_terms(videos: pl.DataFrame) -> pl.DataFrame:
    """One row for each piece of each word of the videos' titles and tags, in reading order.

    A piece is a word, a part of a #CamelCase word, or two characters of a script without
    spaces. The columns are `video` (its row), `in_title`, `word` (as written), `starts_word`,
    `starts_phrase`, and the hashes of two terms: the piece's `stem`, and the `pair` that it
    ends, if any. A video's rows depend on that video alone. Pairs are hashed without their
    space, so that "super bowl" and "#superbowl" are one term.
    """
    words = _words(videos)
    lexicon = _lexicon(words["word"].unique())
    pieces = words.join(lexicon, on="word", how="left", maintain_order="left_right").lazy()
    stem, starts_word = pl.col("stem"), pl.col("starts_word")
    starts_phrase = pl.col("text").ne_missing(pl.col("text").shift()) | stem.shift().is_null()
    pair = pl.col("head").shift() + pl.when(pl.col("head").is_not_null()).then(stem)
    return (
        pieces.with_columns(starts_phrase=starts_phrase, pair=pl.when(~starts_phrase).then(pair))
        .filter(stem.is_not_null())
        .select(
            "video",
            "in_title",
            "word",
            starts_word,
            "starts_phrase",
            stem.hash(),
            pl.when(pl.col("pair").is_not_null()).then(pl.col("pair").hash()).alias("pair"),
        )
        .collect()
    )


def _words(videos: pl.DataFrame) -> pl.DataFrame:
    """Each title's and tag's words as written, and the punctuation that parts phrases."""
    rows = videos.select("title", pl.col("tags").list.head(_MOST_TAGS)).with_row_index("video")
    titles = rows.select("video", in_title=True, word="title")
    tags = rows.select("video", in_title=False, word="tags").explode("word")
    clean = pl.col("word").str.normalize("NFKC").str.replace_all(_LINK_OR_ENTITY, "|")
    texts = pl.concat([titles, tags]).with_row_index("text")
    words = texts.with_columns(
        clean.str.extract_all(f"(?:{_COMPOUND}|{WORD})[{JOINERS}]?|{_BREAK}")
    )
    return words.explode("word").drop_nulls()


def _lexicon(words: pl.Series) -> pl.DataFrame:
    """Each distinct word's pieces: their `stem`, and their form at the `head` of a pair."""
    bare, piece = pl.col("word").str.strip_chars_end(JOINERS), pl.col("piece")
    known = words.to_frame().filter(bare.str.contains(r"^[\p{L}\p{N}]"))
    is_run = bare.str.contains(f"^{UNSPACED}")
    runs = known.filter(is_run).with_columns(piece=character_grams(bare, 2)).explode("piece")
    humps = bare.str.replace_all(r"(\p{Ll}{2})(\p{Lu})", "$1 $2").str.split(" ")
    spaced = known.filter(~is_run).with_columns(piece=humps).explode("piece")
    spaced = spaced.with_columns(head=fold(piece.str.replace(r"['’][sS]$", "")))
    pieces = [
        spaced.with_columns(stem=_stems(spaced["head"])),
        runs.with_columns(head=pl.lit(None, pl.String), stem=piece),
    ]
    starts_word = pl.col("word").ne_missing(pl.col("word").shift())
    return pl.concat(pieces).select("word", "head", "stem", starts_word=starts_word)


def _stems(words: pl.Series) -> pl.Series:
    """Stem each word by the most used language of its script."""
    stems = words.str.replace(_KOREAN_PARTICLE, "$1")
    for script, language in _STEMMERS.items():
        rows = words.str.contains(rf"^\p{{{script}}}{{4}}").arg_true()
        if len(rows):
            stemmer = Stemmer.Stemmer(language, maxCacheSize=0)
            stems = stems.scatter(rows, stemmer.stemWords(words.gather(rows).to_list()))
    return stems
