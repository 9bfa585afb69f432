"""Spreadsheets: every sheet that holds a table of videos."""

import io
import zipfile

import polars as pl

from wvt_graph.errors import InputError
from wvt_graph.sources.columns import HEADER_ROWS, count_fields, name_columns
from wvt_graph.sources.formats.stream import Stream
from wvt_graph.sources.options import ReadOptions
from wvt_graph.sources.table import Contents, Table

# A sheet of notes may well say "Title" or "Date" somewhere, but not twice in a row.
_FIELDS_OF_A_TABLE = 2


def read_workbook(stream: Stream, options: ReadOptions) -> Contents:
    tables = [_table(sheet, options) for sheet in _sheets(stream) if not sheet.is_empty()]
    known = [t for t in tables if count_fields(t.columns, options) >= _FIELDS_OF_A_TABLE]
    return Contents(known or sorted(tables, key=lambda table: len(table.lines))[-1:])


def _sheets(stream: Stream) -> list[pl.DataFrame]:
    import fastexcel

    content = stream.whole()
    try:
        if content.startswith(b"PK"):
            with zipfile.ZipFile(io.BytesIO(content)) as archive:
                stream.check_unpacked(sum(part.file_size for part in archive.infolist()))
        workbook = fastexcel.read_excel(content)
        return [
            workbook.load_sheet(name, header_row=None, skip_rows=0, dtypes="string").to_polars()
            for name in workbook.sheet_names
        ]
    except (zipfile.BadZipFile, fastexcel.FastExcelError) as error:
        raise InputError(
            "it is a damaged or locked spreadsheet, or an archive that must be unpacked first"
        ) from error


def _table(sheet: pl.DataFrame, options: ReadOptions) -> Table:
    filled = pl.any_horizontal(pl.all().str.strip_chars() != "")
    rows = sheet.select(pl.int_range(1, pl.len() + 1).alias("line"), pl.all(), filled=filled)
    rows = rows.filter("filled").drop("filled")
    lines = rows.drop_in_place("line")
    top = [[cell or "" for cell in row] for row in rows.head(HEADER_ROWS).rows()] or [[]]
    header = max(top, key=lambda cells: count_fields(cells, options))
    start = top.index(header) + 1
    columns = dict(zip(name_columns(header), rows.slice(start), strict=False))
    return Table("spreadsheet", columns, lines.slice(start))
