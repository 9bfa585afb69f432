"""The tutorials' commands, run as they are written."""

import re
import shlex
from pathlib import Path

import polars as pl
import pytest

from wvt_graph.demo.corpus import generate
from wvt_graph.demo.footage import add_footage
from wvt_graph.tables import write_table

DOCS = Path(__file__).parents[1] / "docs"


@pytest.fixture
def follow(wvt, tmp_path, monkeypatch):
    """Runs a tutorial's `sh` blocks beside the demo's files, and returns what each line printed."""
    monkeypatch.chdir(tmp_path)
    videos = add_footage(generate(), tmp_path)
    write_table(videos.drop("label"), tmp_path / "videos.jsonl")
    write_table(videos.select("id", "label"), tmp_path / "labels.csv")

    def run(name):
        blocks = re.findall(r"```sh\n(.*?)```", (DOCS / name).read_text("utf-8"), re.DOTALL)
        return [wvt(*shlex.split(line)[1:]).out for line in "".join(blocks).splitlines()]

    return run


def test_the_study(follow):
    follow("tutorial-study.md")

    assert {"Rail strike", "Disasters", "Hidden topics"} < set(pl.read_csv("timeline.csv")["topic"])
    assert "Disasters" in Path("figure.svg").read_text("utf-8")
    assert "4 manual corrections" in Path("figure.svg.methods.md").read_text("utf-8")


def test_the_newsroom(follow):
    *_, morning, second, _ = follow("tutorial-newsroom.md")

    assert re.search(r"NEW\n.*collapse.*Footage first posted", morning, re.DOTALL), morning
    assert "No news" in second
    assert "collapse" in Path("brief.html").read_text("utf-8")
