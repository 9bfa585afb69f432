"""Words of grammar, in the languages of the Stopwords ISO lists."""

from functools import cache

import polars as pl
import stopwordsiso


def only_grammar(phrase: pl.Expr) -> pl.Expr:
    """Whether each word of a phrase is a stop word in some language.

    One language's grammar is another's noun, so this tidies what is shown and groups nothing.
    """
    words = phrase.str.to_lowercase().str.replace_all("’", "'").str.split(" ")
    return words.list.eval(pl.element().is_in(_stop_words().implode())).list.all()


@cache
def _stop_words() -> pl.Series:
    return pl.Series(sorted(stopwordsiso.stopwords(stopwordsiso.langs())))
