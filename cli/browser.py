"""The command that opens Neo4j Browser."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from . import options as opt
from .messages import say_login
from .output import say, show


def browser(
    workspace: opt.Opened,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE.zip",
            help="Only write the saved queries and the style, for another server's Browser.",
        ),
    ] = None,
    reset: Annotated[
        bool, typer.Option("--reset", help="Undo your changes to wvt's queries and style.")
    ] = False,
    launch: Annotated[
        bool | None,
        typer.Option("--open/--no-open", help="Start a web browser. [default: on a terminal]"),
    ] = None,
) -> None:
    """Open Neo4j Browser, with wvt's saved queries and style."""
    if output:
        _write_bundle(output)
        return
    url = opt.existing(workspace).browser_url() + ("&wvt-reset" if reset else "")
    show(url)
    say_login(workspace)
    if workspace.external:
        say("To add wvt's saved queries and style: wvt browser -o wvt.zip")
    else:
        say("The saved queries are behind the star in the sidebar.")
    if sys.stdout.isatty() if launch is None else launch:
        import webbrowser

        webbrowser.open(url)


def _write_bundle(path: Path) -> None:
    from wvt_graph.browser.library import write_bundle

    write_bundle(path)
    say(f"Wrote {path}. Drop it on Neo4j Browser, then run the saved query “Apply wvt's style”.")
