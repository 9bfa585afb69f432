"""Assembles the commands, and turns failures into messages and exit codes."""

from collections.abc import Callable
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
from .groups import spread
from .options import Home

# So that a video id may start with a dash.
_TAKE_VIDEO_IDS = (reading.explain, similar.similar, forget.forget, edit.move)


def _commands(*commands: Callable[..., None], about: str | None = None) -> typer.Typer:
    group = typer.Typer(
        help=about, no_args_is_help=True, rich_markup_mode=None, pretty_exceptions_enable=False
    )
    for command in commands:
        settings = {"ignore_unknown_options": command in _TAKE_VIDEO_IDS}
        name = command.__name__.removesuffix("_")
        group.command(name, context_settings=settings)(spread(command))
    return group


app = _commands(
    *(demo.demo, mining.ingest, mining.discover, monitor.monitor, structure.structure),
    *(reading.topics, reading.topic, reading.explain, similar.similar, search.search),
    *(monitor.alerts, brief.brief, reading.status, browser.browser, web.serve, web.report),
    *(tables.export, evaluate.evaluate, doctor.doctor, forget.forget, db.reset),
)
_edit = _commands(
    *(edit.rename, edit.merge, edit.hide, edit.move, edit.ignore, edit.list_, edit.undo),
    about="Correct the topics. Corrections outlast discover and monitor, and can be undone.",
)
_db = _commands(
    *(db.start, db.stop, db.status, db.env, backup.backup, backup.restore),
    about="Start, stop and reach the workspace's own Neo4j.",
)
app.add_typer(_edit, name="edit")
app.add_typer(_db, name="db")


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
