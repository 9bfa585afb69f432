"""A video's terms: the stems of its title and tags, and each two neighbouring stems."""

import polars as pl
import Stemmer

from wvt_graph.text.words import UNSPACED, WORD, character_grams, fold

_MOST_TAGS = 20  # later tags are mostly search bait
_LINK_OR_ENTITY = r"(?:https?://|www\.)\S*|&#?[a-z0-9]+;"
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


def phrases_of(videos: pl.DataFrame) -> pl.DataFrame:
    """`video`, `in_title`, `text`: one row for each title and tag, by the video's row."""
    rows = videos.select("title", pl.col("tags").list.head(_MOST_TAGS)).with_row_index("video")
    titles = rows.select("video", in_title=True, text="title")
    tags = rows.select("video", in_title=False, text="tags").explode("text").drop_nulls()
    return pl.concat([titles, tags])


def words_of(texts: pl.Series) -> pl.DataFrame:
    """`text`, `word`: each text's words as written, and the punctuation that parts phrases."""
    clean = pl.col("word").str.normalize("NFKC").str.replace_all(_LINK_OR_ENTITY, "|")
    words = pl.DataFrame({"word": texts}).with_row_index("text")
    words = words.with_columns(clean.str.extract_all(f"{WORD}|{_BREAK}"))
    return words.explode("word").drop_nulls()


def terms_of(texts: pl.Series, spelled: bool = False) -> pl.DataFrame:
    """`text`, `term`, `pair` and on request `spelling`: each occurrence of a term.

    A term is a hash that depends on its own letters alone. A pair is hashed without its
    space, so that "super bowl" and "#superbowl" are one term.
    """
    words = words_of(texts)
    lexicon = _lexicon(words["word"].unique())
    pieces = words.join(lexicon, on="word", how="left", maintain_order="left_right").lazy()
    text, stem, piece = pl.col("text"), pl.col("stem"), pl.col("piece")
    singles = pieces.select(text, term=stem.hash(), pair=False, spelling=piece, keep=stem != "")
    pairs = pieces.select(
        text,
        term=(pl.col("head").shift() + stem).hash(),
        pair=True,
        spelling=piece.shift() + " " + piece,
        keep=(text.shift() == text) & (pl.col("head").shift() + pl.col("head")).is_not_null(),
    )
    columns = ["text", "term", "pair", *(["spelling"] if spelled else [])]
    return pl.concat([singles, pairs]).filter("keep").select(columns).collect()


def _lexicon(words: pl.Series) -> pl.DataFrame:
    """Each distinct word's pieces, with their stem and their form at the head of a pair."""
    word, piece = pl.col("word"), pl.col("piece")
    known = words.to_frame().filter(word.str.contains(r"^[\p{L}\p{N}]"))
    is_run = word.str.contains(f"^{UNSPACED}")
    runs = known.filter(is_run).with_columns(piece=character_grams(word, 2)).explode("piece")
    humps = word.str.replace_all(r"(\p{Ll}{2})(\p{Lu})", "$1 $2").str.split(" ")
    spaced = known.filter(~is_run).with_columns(piece=humps).explode("piece")
    spaced = spaced.with_columns(head=fold(piece.str.replace(r"['’][sS]$", "")))
    return pl.concat(
        [
            spaced.with_columns(stem=_stems(spaced["head"])),
            runs.with_columns(head=pl.lit(None, pl.String), stem=piece),
        ]
    )


def _stems(words: pl.Series) -> pl.Series:
    """Stem each word by the most used language of its script."""
    stems = words.str.replace(_KOREAN_PARTICLE, "$1")
    for script, language in _STEMMERS.items():
        rows = words.str.contains(rf"^\p{{{script}}}{{4}}").arg_true()
        if len(rows):
            stemmer = Stemmer.Stemmer(language, maxCacheSize=0)
            stems = stems.scatter(rows, stemmer.stemWords(words.gather(rows).to_list()))
    return stems
