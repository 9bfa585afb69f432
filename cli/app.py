"""Assembles the commands, and turns failures into messages and exit codes."""

from typing import Annotated

import typer

from wvt_graph import __version__

from . import (
    backup,
    brief,
    browser,
    db,
    demo,
    doctor,
    edit,
    evaluate,
    forget,
    mining,
    monitor,
    reading,
    search,
    similar,
    structure,
    tables,
    web,
)
from .failures import explained
from .options import Home

# So that a video id may start with a dash.
_TAKES_VIDEO_IDS = {"ignore_unknown_options": True}

app = typer.Typer(no_args_is_help=True, rich_markup_mode=None, pretty_exceptions_enable=False)
app.command()(demo.demo)
app.command()(mining.ingest)
app.command()(mining.discover)
app.command()(monitor.monitor)
app.command()(structure.structure)
app.command()(reading.topics)
app.command()(reading.topic)
app.command(context_settings=_TAKES_VIDEO_IDS)(reading.explain)
app.command(context_settings=_TAKES_VIDEO_IDS)(similar.similar)
app.command()(search.search)
app.command()(monitor.alerts)
app.command()(brief.brief)
app.add_typer(edit.app, name="edit")
app.command()(reading.status)
app.command()(browser.browser)
app.command()(web.serve)
app.command()(web.report)
app.command()(tables.export)
app.command()(evaluate.evaluate)
db.app.command()(backup.backup)
db.app.command()(backup.restore)
app.add_typer(db.app, name="db")
app.command()(doctor.doctor)
app.command(context_settings=_TAKES_VIDEO_IDS)(forget.forget)
app.command()(db.reset)


def _print_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"wvt {__version__}")
        raise typer.Exit


@app.callback()
def _root(
    context: typer.Context,
    home: Home = None,
    _version: Annotated[
        bool,
        typer.Option("--version", is_eager=True, callback=_print_version, help="Show the version."),
    ] = False,
) -> None:
    """Turn a stream of web videos into topics, kept in Neo4j."""
    context.obj = home


def main() -> None:
    with explained():
        app(prog_name="wvt")
