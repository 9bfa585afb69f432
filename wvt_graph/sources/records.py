"""From a table of text to videos, with a reason for each row that does not make one."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

import polars as pl

from wvt_graph.model import TEXTS, VIDEOS
from wvt_graph.sources import limits
from wvt_graph.sources.columns import (
    EXPORTED_FIELDS,
    OWN_PREFIX,
    RESULT_COLUMNS,
    is_export,
    match_columns,
)
from wvt_graph.sources.fields import counts, ids, tags, times
from wvt_graph.sources.fields.text import clean
from wvt_graph.sources.options import ReadOptions
from wvt_graph.sources.table import SKIPPED, Table, as_records, as_text, is_blank, nulls

# A video as one row of one file gave it.
ROWS = pl.Schema([*VIDEOS.items(), ("file", pl.String()), ("line", pl.Int64())])


def read_rows(
    table: Table, files: pl.Series, options: ReadOptions
) -> tuple[pl.DataFrame, pl.DataFrame]:
    """The good rows (ROWS) and the others (SKIPPED). `files` names the file of each row."""
    rows = _parse(table, options).with_columns(file=files, line=table.lines)
    rows = rows.with_columns(reason=pl.coalesce(_problems()), sources=pl.concat_list("file"))
    bad = rows["reason"].is_not_null()
    return rows.filter(~bad).select(*ROWS), skip_rows(table, files, bad, rows["reason"])


def skip_rows(
    table: Table, files: pl.Series, which: pl.Series, reason: str | pl.Series
) -> pl.DataFrame:
    """Some rows of a table as SKIPPED."""
    if not which.any():
        return SKIPPED.to_frame()
    rows = pl.select(file=files, line=table.lines, reason=pl.lit(reason)).filter(which)
    cells = {name: column.filter(which) for name, column in table.columns.items()}
    return rows.with_columns(record=as_records(cells))


def _parse(table: Table, options: ReadOptions) -> pl.DataFrame:
    found = match_columns(table, options)
    columns = dict.fromkeys(EXPORTED_FIELDS, nulls(len(table.lines)))
    columns |= {field: table.columns[name] for field, name in found.items()}
    tag_column = columns.pop("tags")
    cells = pl.DataFrame({field: clean(as_text(column)) for field, column in columns.items()})
    with ThreadPoolExecutor(1) as beside:  # tags take as long as all the other fields
        listed = _tags(table, tag_column if "tags" in found else None, cells["title"])
        tidied = beside.submit(tags.tidy, listed)
        videos = _identify(_parse_values(cells, options), table, options)
        return videos.with_columns(extra=_own_columns(table, found), tags=tidied.result())


def _parse_values(cells: pl.DataFrame, options: ReadOptions) -> pl.DataFrame:
    """Keeps the cells of times and views too, for the reasons to quote."""
    published_at, date_only = times.parse_times(cells["published_at"], options)
    view_cells = counts.without_unknown(cells["views"])
    return cells.with_columns(
        time_cell=cells["published_at"],
        view_cell=view_cells,
        published_at=published_at,
        date_only=date_only | (cells["date_only"].str.to_lowercase() == "true").fill_null(False),
        title=cells["title"].fill_null(""),
        views=counts.parse_counts(view_cells),
    )


def _tags(table: Table, column: pl.Series | None, titles: pl.Series) -> pl.Series:
    """A title's hashtags stand in only where the source has no place for tags."""
    if column is None:
        return tags.hashtags(titles)
    if column.dtype == TEXTS:
        return column
    if is_export(table.columns) and table.format in ("CSV", "spreadsheet"):
        return tags.split_exported(column)
    lists = tags.parse_tags(clean(column))
    if table.from_platform and lists.has_nulls():
        return lists.zip_with(lists.is_not_null(), tags.hashtags(titles))
    return lists


def _own_columns(table: Table, found: dict[str, str]) -> pl.Series:
    used = set(found.values())
    if is_export(table.columns):
        used |= {*RESULT_COLUMNS, *EXPORTED_FIELDS}
    own = {
        name.removeprefix(OWN_PREFIX): clean(as_text(column))
        for name, column in table.columns.items()
        if name not in used and not is_blank(column)
    }
    return as_records(dict(sorted(own.items()))) if own else nulls(len(table.lines))


def _identify(videos: pl.DataFrame, table: Table, options: ReadOptions) -> pl.DataFrame:
    """Settle each video's id, and what its id and links say of its platform."""
    exported = is_export(table.columns)
    from_spreadsheet = table.format == "spreadsheet" or (table.format == "CSV" and not exported)
    given = ids.without_spoiled(videos["id"], from_spreadsheet=from_spreadsheet)
    videos = videos.with_columns(id=ids.complete_ids(videos.with_columns(id=given)))
    if not exported:
        videos = _with_platform(videos, is_tiktok="hashtag_names" in table.columns)
    return videos.with_columns(id=options.id_prefix + pl.col("id"))


def _with_platform(videos: pl.DataFrame, *, is_tiktok: bool) -> pl.DataFrame:
    platform = pl.coalesce(
        pl.col("platform").str.to_lowercase(),
        pl.when(ids.youtube_id().is_not_null()).then(pl.lit("youtube")),
        pl.when(ids.tiktok_id().is_not_null() | is_tiktok).then(pl.lit("tiktok")),
    )
    watchable = (pl.col("platform") == "youtube") & pl.col("id").str.contains(r"^[\w-]{11}$")
    watch_page = pl.when(watchable).then("https://www.youtube.com/watch?v=" + pl.col("id"))
    return videos.with_columns(platform=platform).with_columns(url=pl.coalesce("url", watch_page))


def _problems() -> Iterator[pl.Expr]:
    """The reason to skip a row, or null, for each thing that can be wrong with it."""

    def problem(found: pl.Expr, reason: str, cell: str = "time_cell") -> pl.Expr:
        before, slot, after = reason.partition("{}")
        shown = pl.col(cell).str.head(40) if slot else pl.lit("")
        return pl.when(found).then(before + shown + after)

    time, time_cell = pl.col("published_at"), pl.col("time_cell")
    first, last = limits.YEARS[0], limits.YEARS[-1]
    yield problem(time_cell.is_null(), "it has no upload time")
    unclear = time.is_null() & times.needs_order(time_cell)
    yield problem(unclear, f"'{{}}' is no date, or its order is unclear: {times.ORDER_REMEDY}")
    yield problem(time.is_null(), "'{}' is not a time: write it like 2026-01-31T12:00:00Z")
    yield problem(~time.dt.year().is_between(first, last), f"'{{}}' is outside {first} to {last}")
    unread_views = pl.col("views").is_null() & pl.col("view_cell").is_not_null()
    yield problem(unread_views, "'{}' is not a number of views", "view_cell")
    for field, limit in limits.FIELD_CHARACTERS.items():
        name = "own columns are" if field == "extra" else f"{field} is"
        yield problem(
            pl.col(field).str.len_chars() > limit, f"its {name} over {limit:,} characters"
        )
    yield problem(pl.col("tags").list.len() > limits.TAGS, f"it has over {limits.TAGS:,} tags")
    longest_tag = pl.col("tags").list.eval(pl.element().str.len_chars()).list.max()
    too_long = f"one of its tags is over {limits.TAG_CHARACTERS:,} characters"
    yield problem(longest_tag > limits.TAG_CHARACTERS, too_long)
