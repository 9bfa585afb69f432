import io
from datetime import date, datetime

import pytest
import xlsxwriter

from tests.sources.samples import only, read, reasons, utc
from wvt_graph.errors import InputError

HEADER = ["Video ID", "Upload Date", "Title", "Views", "URL"]


def workbook(*sheets):
    content = io.BytesIO()
    options = {"default_date_format": "dd/mm/yy", "strings_to_urls": False}
    with xlsxwriter.Workbook(content, options) as book:
        for rows in sheets:
            sheet = book.add_worksheet()
            for number, row in enumerate(rows):
                sheet.write_row(number, 1, row)
    return content.getvalue()


def test_tables_are_found_on_any_sheet_and_below_a_title(tmp_path):
    time = datetime.fromisoformat("2026-02-01 12:00:07")
    first = [[], ["January"], HEADER, [1, time, "One", 3e9], [], [2, "soon", "Two"]]
    reading = read(tmp_path, workbook([["Title", "Notes"]], [], first, [HEADER, [3, time, 1984]]))
    assert reading.videos.select("id", "published_at", "title", "views").rows() == [
        ("1", utc(2026, 2, 1, 12, 0, 7), "One", 3_000_000_000),
        ("3", utc(2026, 2, 1, 12, 0, 7), "1984", None),
    ]
    assert list(reasons(reading)) == [6]


def test_a_date_cell_is_a_day_and_a_rounded_id_comes_from_its_link(tmp_path):
    link = "https://www.tiktok.com/@x/video/7288995634328177926"
    row = [7288995634328177926, date(2026, 2, 1), "One", 1, link]
    video = only(read(tmp_path, workbook([HEADER, row])))
    assert video["id"] == "7288995634328177926"
    assert (video["published_at"], video["date_only"]) == (utc(2026, 2, 1), True)


def test_workbooks_that_cannot_be_used(tmp_path):
    with pytest.raises(InputError, match="damaged"):
        read(tmp_path, workbook([HEADER])[:500])
    with pytest.raises(InputError, match="empty"):
        read(tmp_path, workbook([]))
    with pytest.raises(InputError, match="'Price', 'Fruit'"):
        read(tmp_path, workbook([["Price", "Fruit"], [1, "fig"]]))
