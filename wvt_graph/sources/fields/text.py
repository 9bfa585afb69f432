"""Text as it is stored: trimmed, without control characters and with its accents composed."""

from collections.abc import Callable

import polars as pl

_CONTROLS = r"\x1b\[[0-9;]*m|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\x{feff}]"
# Accents, Hangul vowels and kana voicing marks, which macOS stores apart from their letters.
_DECOMPOSED = r"[\x{300}-\x{36f}\x{1161}-\x{1175}\x{3099}\x{309a}]"
UNCLEAN = rf"{_CONTROLS}|\r|{_DECOMPOSED}"


def clean(texts: pl.Series) -> pl.Series:
    """Null where nothing is left."""
    return mend(texts, texts.str.contains(UNCLEAN), _scrub).str.strip_chars().replace("", None)


def _scrub(texts: pl.Series) -> pl.Series:
    return texts.str.replace_all(_CONTROLS, "").str.replace_all(r"\r\n?", "\n").str.normalize("NFC")


def mend(
    values: pl.Series, faulty: pl.Series, repair: Callable[[pl.Series], pl.Series]
) -> pl.Series:
    """Spend a slow repair on the few values that need it."""
    if not faulty.any():
        return values
    faulty = faulty.fill_null(False)
    repaired = repair(values.filter(faulty))
    return repaired.gather((faulty.cum_sum() - 1).set(~faulty, None)).zip_with(faulty, values)


def parse_rest(parsed: pl.Series, cells: pl.Series, parse: Callable[[str], object]) -> pl.Series:
    """Fill the gaps that a fast parser left, by calling `parse` once for each distinct cell."""
    gaps = parsed.is_null() & cells.is_not_null()

    def fill(_: pl.Series) -> pl.Series:
        rest = cells.filter(gaps).to_list()
        values = {cell: parse(cell) for cell in set(rest)}
        return pl.Series(parsed.name, [values[cell] for cell in rest], dtype=parsed.dtype)

    return mend(parsed, gaps, fill)
