import csv
import errno
import gzip
import json
import stat

import polars as pl
import pytest

from tests.sources.samples import NOON, utc
from wvt_graph.errors import OutputError
from wvt_graph.output.files import atomic_output
from wvt_graph.output.tables import write_table

TABLE = pl.DataFrame(
    {"id": ["-a_1"], "at": [utc(2026, 1, 31, 12)], "tags": [["a|b", "é"]], "change": [-1]}
)
CSV = f"id,at,tags,change\n-a_1,{NOON},a\\|b|é,-1\n"


def test_csv_on_standard_output(capsysbinary):
    write_table(TABLE, None)
    assert capsysbinary.readouterr().out == CSV.encode()


def test_the_extension_decides_the_format(tmp_path):
    for name in ("t.CSV.gz", "t.json", "t.parquet"):
        write_table(TABLE, tmp_path / name)
    assert gzip.decompress((tmp_path / "t.CSV.gz").read_bytes()).decode() == CSV
    assert json.loads((tmp_path / "t.json").read_bytes()) == [TABLE.to_dicts()[0] | {"at": NOON}]
    assert pl.read_parquet(tmp_path / "t.parquet").equals(TABLE)


def test_an_empty_table_keeps_its_header(tmp_path):
    write_table(TABLE.clear(), tmp_path / "t.csv")
    assert (tmp_path / "t.csv").read_text() == "id,at,tags,change\n"


def test_no_cell_runs_as_a_formula(tmp_path):
    cells = ["=1+1", "+1", "-2+3", "@SUM(A1)", "\t=1"]
    write_table(pl.DataFrame({"=name": cells, "tags": [[c] for c in cells]}), tmp_path / "t.csv")
    rows = list(csv.reader((tmp_path / "t.csv").read_text().splitlines()))
    assert rows == [["'=name", "tags"], *([f"'{cell}"] * 2 for cell in cells)]


@pytest.mark.parametrize(
    ("name", "message"),
    [("t.xlsx", "End its name with"), ("gone/t.csv", "does not exist"), ("dir.csv", "a folder")],
)
def test_a_place_that_cannot_be_written(tmp_path, name, message):
    (tmp_path / "dir.csv").mkdir()
    with pytest.raises(OutputError, match=message):
        write_table(TABLE, tmp_path / name)


def test_a_failed_write_leaves_the_old_file_and_no_draft(tmp_path):
    (path := tmp_path / "t.csv").write_text("old")
    with pytest.raises(OutputError, match="No space left"), atomic_output(path) as draft:
        draft.write_text("half")
        raise OSError(errno.ENOSPC, "No space left on device")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_replacing_keeps_permissions_and_links(tmp_path):
    (target := tmp_path / "private.csv").touch(mode=0o600)
    (link := tmp_path / "link.csv").symlink_to(target)
    write_table(TABLE, link)
    assert link.is_symlink()
    assert target.read_text("utf-8") == CSV
    assert stat.S_IMODE(target.stat().st_mode) == 0o600
