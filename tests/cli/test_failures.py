import subprocess
import sys
from pathlib import Path

import pytest

from tests.samples import video, write_records
from wvt_graph import Workspace

FULL = Path("/dev/full")
needs_a_full_disk = pytest.mark.skipif(not FULL.exists(), reason="needs /dev/full")


@needs_a_full_disk
def test_a_full_disk_under_standard_output_is_named():
    with FULL.open("w") as full:
        command = [sys.executable, "-m", "wvt_graph.cli", "--version"]
        ended = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert ended.stderr.startswith("Error: No space left on device.\nMake room")
    assert (ended.returncode, ended.stderr.count("\n")) == (1, 2)


@needs_a_full_disk
def test_a_full_disk_under_an_export_is_named(wvt, tmp_path):
    wvt("ingest", write_records(tmp_path / "videos.jsonl", [video("a", 0, "A title")]))
    (tmp_path / "out.csv").symlink_to(FULL)
    said = wvt("export", "videos", "-o", tmp_path / "out.csv", code=1).err
    assert "out.csv: No space left on device" in said


def test_ctrl_c_is_acknowledged(wvt, monkeypatch):
    def interrupt(*_arguments, **_options):
        raise KeyboardInterrupt

    monkeypatch.setattr(Workspace, "discover", interrupt)
    assert wvt("discover", code=130).err == "Interrupted. What was saved is kept.\n"
