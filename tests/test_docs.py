"""The manual's commands and examples, run as they are written."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import polars as pl
import pytest
from typer.main import get_command

from docs import generate_commands
from wvt_graph.cli.app import app
from wvt_graph.demo.corpus import generate
from wvt_graph.demo.footage import add_footage
from wvt_graph.output.tables import write_table

DOCS = Path(__file__).parents[1] / "docs"
PAGES = [DOCS.parent / "README.md", DOCS.parent / "docker/README.md", *sorted(DOCS.glob("*.md"))]


def blocks(page, language):
    return "".join(re.findall(rf"```(?:{language})\n(.*?)```", page.read_text("utf-8"), re.DOTALL))


@pytest.fixture
def follow(wvt, tmp_path, monkeypatch):
    """Runs a tutorial's `sh` blocks beside the demo's files, and returns what each line printed."""
    monkeypatch.chdir(tmp_path)
    videos = add_footage(generate(), tmp_path)
    write_table(videos.drop("label"), tmp_path / "videos.jsonl")
    write_table(videos.select("id", "label"), tmp_path / "labels.csv")

    def run(name):
        lines = blocks(DOCS / name, "sh").splitlines()
        return [wvt(*shlex.split(line, comments=True)[1:]).out for line in lines]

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


def test_the_cron_line_needs_nothing_of_its_environment(empty_database, tmp_path):
    (tmp_path / "pulls").mkdir()
    (tmp_path / "briefs").mkdir()
    write_table(generate().drop("label").head(60), tmp_path / "pulls" / "monday.jsonl")
    line = blocks(DOCS / "tutorial-newsroom.md", "cron").split(maxsplit=5)[-1].replace(r"\%", "%")
    line = line.replace("/srv", str(tmp_path)).replace("/opt/wvt", sys.prefix)
    server = {
        "NEO4J_URI": empty_database.uri,
        "NEO4J_PASSWORD": empty_database.password.get_secret_value(),
    }

    subprocess.run(["/bin/sh", "-c", line], env={"PATH": os.defpath, **server}, check=True)

    (page,) = (tmp_path / "briefs").iterdir()
    assert "60 videos" in page.read_text("utf-8")


def test_the_pages_that_go_on_from_discovered_topics(follow):
    assert "potential-hot" in follow("topics.md")[1]
    follow("graph.md")
    assert "Storm Quillon" in Path("topics.gexf").read_text("utf-8")
    assert "VID_0042" in follow("footage.md")[1]
    follow("structure.md")
    assert pl.read_csv("events.csv")["event_id"].n_unique() > 1
    assert "Ellery" in follow("viewer.md")[1]


def test_the_page_on_monitoring(follow):
    assert "Quillon" in follow("monitoring.md")[1]


def test_the_python_example(follow, capsys):
    exec(blocks(DOCS / "api.md", "python"), {})
    assert "kind='new'" in capsys.readouterr().out


def test_every_command_in_the_manual_parses():
    text = "".join(blocks(page, "sh|console") for page in PAGES)
    lines = re.findall(r"(?:^|[|&] )wvt ([^|&\n]*)", text, re.MULTILINE)
    assert len(lines) > 40
    for line in lines:
        command, words = get_command(app), shlex.split(line, comments=True)
        while hasattr(command, "commands"):
            command = command.commands[words.pop(0)]
        command.make_context(line, words)


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_to_a_file_or_a_heading_and_every_page_is_linked():
    links = {
        ((page.parent / target).resolve() if target else page, anchor)
        for page in PAGES
        for target, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", page.read_text("utf-8"))
    }
    assert [file for file, _ in links if not file.exists()] == []
    assert [(file, name) for file, name in links if name and name not in anchors(file)] == []
    assert set(PAGES[1:]) <= {file for file, _ in links}


def test_the_reference_of_commands_is_up_to_date():
    assert generate_commands.PAGE.read_text("utf-8") == generate_commands.page()
