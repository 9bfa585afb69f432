"""Cutting text into words, and folding away the differences that carry no meaning."""

import polars as pl

from wvt_graph.text.tags import fold_case

_IDEOGRAPH = r"[\p{Han}\p{Hiragana}\p{Katakana}ー]"
_SOUTHEAST_ASIAN = r"[[\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]&&[\p{L}\p{M}]]"
UNSPACED = rf"[{_IDEOGRAPH}{_SOUTHEAST_ASIAN}]"
_LETTER = rf"[[\p{{L}}\p{{N}}]--{UNSPACED}]"
# Combining marks and joiners belong to their word, as do the apostrophe and a stylised "$".
_SPACED_WORD = rf"{_LETTER}(?:['’$]?{_LETTER}|[\p{{M}}\u200c\u200d])*"
WORD = rf"{_SPACED_WORD}|{_IDEOGRAPH}+|{_SOUTHEAST_ASIAN}+"

# Latin, Greek and Cyrillic accents, Hebrew and Arabic vowel points, joiners and variation
# selectors. Indic and Thai marks are vowels, and stay.
_ACCENTS = r"[\u0300-\u036f\u0591-\u05c7\u0640\u064b-\u065f\u0670\u200c\u200d\ufe00-\ufe0f'’]"
_PLAIN_LETTERS = dict(zip("øłđıىة$", "oldiيهs", strict=True)) | {"æ": "ae", "œ": "oe"}
# One ideograph or kana, or one consonant with the vowels and marks written around it.
_CHARACTER = r"[เ-ไເ-ໄ]?.(?:\u17d2.|[\p{M}ะาະາ])*"


def fold(word: pl.Expr) -> pl.Expr:
    """A word without its case, accents and apostrophes."""
    bare = fold_case(word).str.normalize("NFD").str.replace_all(_ACCENTS, "")
    return bare.str.normalize("NFC").str.replace_many(_PLAIN_LETTERS)


def character_grams(run: pl.Expr, length: int) -> pl.Expr:
    """The overlapping stretches of `length` characters in a run written without spaces."""
    characters = run.str.extract_all(_CHARACTER)
    stretch = pl.concat_str([pl.element().shift(-step) for step in range(length)])
    grams = characters.list.eval(stretch.drop_nulls())
    return pl.when(characters.list.len() > length).then(grams).otherwise(pl.concat_list(run))


def search_tokens(texts: pl.Series) -> pl.Series:
    """Each text's folded words in order, for a full-text index and for queries against it.

    Scripts written without spaces, and Korean with its attached particles, give overlapping
    pairs of characters, so that a query matches inside a longer run.
    """
    word = pl.col("word")
    words = pl.DataFrame({"word": texts.fill_null("")}).with_row_index("text")
    words = words.with_columns(word.str.normalize("NFKC").str.extract_all(WORD)).explode("word")
    distinct = words.select(word.drop_nulls().unique()).with_columns(token=fold(word))
    is_run = word.str.contains(rf"^[{UNSPACED}\p{{Hangul}}]")
    runs = distinct.filter(is_run).with_columns(character_grams(pl.col("token"), 2))
    tokens = pl.concat([distinct.filter(~is_run), runs.explode("token")])
    found = words.join(tokens, on="word", maintain_order="left_right")
    lists = found.group_by("text").agg("token")
    every = pl.select(text=pl.int_range(len(texts), dtype=pl.UInt32))
    lists = every.join(lists, on="text", how="left", maintain_order="left")
    return lists["token"].fill_null([]).alias(texts.name)
