"""The one spelling under which a tag is stored and compared."""

import polars as pl


def fold_case(text: pl.Expr) -> pl.Expr:
    """Lower case, with the two letters that have no single capital folded as Unicode does."""
    return text.str.to_lowercase().str.replace_many(["ß", "ς"], ["ss", "σ"])


def tag_name(tag: pl.Expr) -> pl.Expr:
    """The name of a tag's node: NFKC, case-folded, trimmed, inner space collapsed."""
    return fold_case(tag.str.normalize("NFKC")).str.replace_all(r"\s+", " ").str.strip_chars()
