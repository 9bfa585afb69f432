"""Ids: as given, recovered where a spreadsheet spoiled them, or derived where there are none."""

import hashlib

import polars as pl

from wvt_graph.sources.fields.text import parse_rest

# An error such as #NAME?, in any language, or a long number shown as 7.289E+18.
_SPOILED = r"^(#\S+[?!]|#N/A|Err:\d+|\d([.,]\d+)?[Ee]\+\d+)$"
_YOUTUBE = (
    r"^(?:https?://)?(?:[\w-]+\.)*(?:youtu\.be/|ytimg\.com/vi(?:_webp)?/|youtube(?:-nocookie)?\.com/"
    r"(?:watch\?(?:\S*&)?v=|shorts/|embed/|live/|vi?/))([A-Za-z0-9_-]{11})(?:[^\w-]|$)"
)
_TIKTOK = r"^(?:https?://)?(?:\w+\.)*tiktokv?\.com/\S*?(?:video|photo)/([0-9]+)"


def without_spoiled(ids: pl.Series, *, from_spreadsheet: bool) -> pl.Series:
    """Null for the ids that no longer tell videos apart."""
    ids = ids.str.replace(r"^['=](-[\w-]{10})$", "${1}")  # how a spreadsheet keeps a leading dash
    spoiled = ids.str.contains(_SPOILED).fill_null(False)
    return ids.set(spoiled | _rounded(ids) if from_spreadsheet else spoiled, None)


def _rounded(ids: pl.Series) -> pl.Series:
    """Long numbers cut to 15 digits or to a float. One may look so by chance, but most cannot."""
    numbers = ids.str.extract(r"^([0-9]{18,19})$").cast(pl.UInt64)
    as_float = numbers.cast(pl.Float64).cast(pl.UInt64)
    rounded = ((numbers % 1000 == 0) | (numbers == as_float)).fill_null(False)
    return rounded & (2 * rounded.sum() > numbers.count())


def youtube_id() -> pl.Expr:
    return pl.coalesce(pl.col(link).str.extract(_YOUTUBE) for link in ("url", "thumbnail"))


def tiktok_id() -> pl.Expr:
    return pl.col("url").str.extract(_TIKTOK)


def complete_ids(videos: pl.DataFrame) -> pl.Series:
    """Each video's id; else the one in its links; else a digest of its link or its particulars."""
    if not videos["id"].has_nulls():
        return videos["id"]
    link = pl.col("url").str.extract(r"^(?:https?://)?(?:www\.)?(\S+\.\S+/\S+?)/?$")
    particulars = pl.concat_str(
        pl.col("channel").fill_null(""),
        "title",
        pl.col("published_at").dt.epoch("s"),
        separator="\n",
    )
    found = videos.select(
        id=pl.coalesce("id", youtube_id(), tiktok_id()), key=pl.coalesce(link, particulars)
    )
    return parse_rest(found["id"], found["key"], _digest)


def _digest(key: str) -> str:
    return f"v{hashlib.sha256(key.encode()).hexdigest()[:16]}"
