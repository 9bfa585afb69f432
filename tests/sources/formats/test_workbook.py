import io
from datetime import date, datetime

import pandas as pd
import pytest
import xlsxwriter
import xlwt

from tests.sources.samples import only, read, reasons, utc
from wvt_graph.errors import InputError

HEADER = ["Video ID", "Upload Date", "Title", "Views", "URL"]


def xlsx(*sheets):
    content = io.BytesIO()
    options = {"default_date_format": "dd/mm/yy", "strings_to_urls": False}
    with xlsxwriter.Workbook(content, options) as book:
        for rows in sheets:
            sheet = book.add_worksheet()
            for number, row in enumerate(rows):
                sheet.write_row(number, 1, row)
    return content.getvalue()


def xls(*sheets):
    content, book = io.BytesIO(), xlwt.Workbook()
    dated, plain = xlwt.easyxf(num_format_str="dd/mm/yy"), xlwt.easyxf()
    for place, rows in enumerate(sheets):
        sheet = book.add_sheet(f"Sheet {place}")
        for number, row in enumerate(rows):
            for column, cell in enumerate(row, start=1):
                sheet.write(number, column, cell, dated if isinstance(cell, date) else plain)
    book.save(content)
    return content.getvalue()


def ods(*sheets):
    content = io.BytesIO()
    with pd.ExcelWriter(content, engine="odf") as book:
        for place, rows in enumerate(sheets):
            cells = pd.DataFrame([dict(enumerate(row)) for row in rows], dtype=object)
            cells.to_excel(book, sheet_name=f"Sheet {place}", header=False, index=False, startcol=1)
    return content.getvalue()


@pytest.fixture(params=[xlsx, xls, ods])
def book(request):
    return request.param


def test_tables_are_found_on_any_sheet_and_below_a_title(tmp_path, book):
    time = datetime.fromisoformat("2026-02-01 12:00:07")
    first = [[], ["January"], HEADER, [1, time, "One", 3e9], [], [2, "soon", "Two"]]
    reading = read(tmp_path, book([["Title", "Notes"]], [], first, [HEADER, [3, time, 1984]]))
    assert reading.videos.select("id", "published_at", "title", "views").rows() == [
        ("1", utc(2026, 2, 1, 12, 0, 7), "One", 3_000_000_000),
        ("3", utc(2026, 2, 1, 12, 0, 7), "1984", None),
    ]
    assert list(reasons(reading)) == [6]


def test_a_date_cell_is_a_day_and_a_rounded_id_comes_from_its_link(tmp_path, book):
    link = "https://www.tiktok.com/@x/video/7288995634328177926"
    row = [7288995634328177926, date(2026, 2, 1), "One", 1, link]
    video = only(read(tmp_path, book([HEADER, row])))
    assert video["id"] == "7288995634328177926"
    assert (video["published_at"], video["date_only"]) == (utc(2026, 2, 1), True)


def test_workbooks_that_cannot_be_used(tmp_path, book):
    with pytest.raises(InputError, match="damaged"):
        read(tmp_path, book([HEADER])[:500])
    with pytest.raises(InputError, match="empty"):
        read(tmp_path, book([]))
    with pytest.raises(InputError, match="'Price', 'Fruit'"):
        read(tmp_path, book([["Price", "Fruit"], [1, "fig"]]))
