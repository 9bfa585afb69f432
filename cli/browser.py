"""The command that opens Neo4j Browser."""

import shlex
import sys
from pathlib import Path
from typing import Annotated

import typer

from . import options as opt
from .options import open_workspace
from .output import say, show


def browser(
    context: typer.Context,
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
    home: opt.Home = None,
) -> None:
    """Open Neo4j Browser, with wvt's saved queries and style."""
    if output:
        _write_bundle(output)
        return
    with open_workspace(context, home) as workspace:
        url, username = workspace.browser_url(), workspace.connect().username
    url += "&wvt-reset" if reset else ""
    show(url)
    if workspace.external:
        say(f"Log in as {username}, with the password in NEO4J_PASSWORD.")
        say("To add wvt's saved queries and style: wvt browser -o wvt.zip")
    else:
        named = f" --home {shlex.quote(str(workspace.home))}" if home or context.obj else ""
        say(f"Log in as {username}; `wvt db env{named}` prints the password.")
        say("The saved queries are behind the star in the sidebar.")
    if sys.stdout.isatty() if launch is None else launch:
        import webbrowser

        webbrowser.open(url)


def _write_bundle(path: Path) -> None:
    from wvt_graph.browser.library import write_bundle

    write_bundle(path)
    say(f"Wrote {path}. Drop it on Neo4j Browser, then run the saved query “Apply wvt's style”.")
