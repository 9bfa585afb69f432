"""The options that several commands share, alone or in groups."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, BadParameter, Context, Option

from wvt_graph import choices
from wvt_graph.errors import NotFoundError

from .groups import Group

if TYPE_CHECKING:
    from wvt_graph import Workspace, scope
    from wvt_graph.options import IngestArguments, MiningArguments, ReadArguments

Home = Annotated[
    Path | None,
    Option(metavar="DIR", help="The workspace. [default: WVT_HOME, else your data folder]"),
]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
PATHS = Argument(metavar="PATH", help="Files, folders, globs, or - for standard input.")
Paths = Annotated[list[str] | None, PATHS]
Method = Annotated[choices.Method | None, Option(help="Ours, or as published.")]

Limit = Annotated[int | None, Option(min=0, help="0 for all. [default: 20, or all with --json]")]
Since = Annotated[str | None, Option(metavar="DATE", help="Only videos from this date on.")]
Until = Annotated[str | None, Option(metavar="DATE", help="Only videos before this date.")]
Kind = Annotated[
    choices.Kind | None, Option(help="Hot now, keeps coming back, or going to be hot.")
]
Status = Annotated[choices.Status | None, Option(help="The stage of its life.")]
Sort = Annotated[
    choices.Order | None, Option(help="Highest first. [default: saliency, or what suits --kind]")
]


def rows_wanted(limit: Limit, as_json: Json) -> int | None:
    return (20 if limit is None and not as_json else limit) or None


def open_workspace(context: Context, home: Home = None, own_server: bool = False) -> "Workspace":
    """It is closed when the command ends. `--home` may come before the command or after it."""
    # Neo4j's driver loads these wherever they are installed, which takes a third of a second.
    with _unimportable("pandas", "pyarrow"):
        from wvt_graph import Workspace

    from .progress import TerminalProgress

    opened = Workspace(home or context.obj, own_server=own_server, progress=TerminalProgress())
    return context.with_resource(opened)


@contextmanager
def _unimportable(*modules: str) -> Iterator[None]:
    hidden = dict.fromkeys(set(modules) - sys.modules.keys())
    sys.modules.update(hidden)  # type: ignore[arg-type]
    try:
        yield
    finally:
        for module in hidden:
            del sys.modules[module]


def _workspace(context: Context, home: Home = None) -> "Workspace":
    return open_workspace(context, home)


Opened = Annotated["Workspace", Group(_workspace)]


def existing(workspace: Opened) -> "Workspace":
    """A mistyped folder must not pass for an empty workspace, nor get a server of its own."""
    if not (workspace.external or workspace.server.files.root.exists()):
        raise NotFoundError(
            f"There is no workspace at {workspace.home}. Name one with --home, or start this one "
            "with `wvt discover FILE`."
        )
    return workspace


Existing = Annotated["Workspace", Group(existing)]


def _filters(
    since: Since = None,
    until: Until = None,
    channel: Annotated[
        str | None, Option(metavar="NAME", help="Only this channel's videos.")
    ] = None,
    platform: Annotated[
        str | None, Option(metavar="NAME", help="Only this platform's videos.")
    ] = None,
) -> "scope.Filters":
    return {"since": since, "until": until, "channel": channel, "platform": platform}


Filters = Annotated["scope.Filters", Group(_filters)]


def _reading(
    column: Annotated[
        list[str] | None,
        Option(metavar="FIELD=NAME", help="Read a field from a column. Repeatable."),
    ] = None,
    encoding: Annotated[
        str | None, Option(metavar="NAME", help="Of text files. [default: utf-8]")
    ] = None,
) -> "ReadArguments":
    pairs = [each.partition("=") for each in column or ()]
    if not all(field and equals for field, equals, _ in pairs):
        raise BadParameter("write it as FIELD=NAME, such as id=Ref", param_hint="--column")
    return {"columns": {field: name for field, _, name in pairs}, "encoding": encoding}


Reading = Annotated["ReadArguments", Group(_reading)]


def _ingesting(
    reading: Reading,
    dates: Annotated[
        choices.DateOrder | None, Option(help="The order of day and month in 03/04/2026.")
    ] = None,
    timezone: Annotated[
        str | None,
        Option(metavar="ZONE", help="Of slots, and of times that name none. [default: UTC]"),
    ] = None,
    id_prefix: Annotated[
        str | None, Option(metavar="TEXT", help="Put before each id, for tables whose ids clash.")
    ] = None,
    media: Annotated[
        Path | None,
        Option(metavar="DIR", help="Video or picture files, named by their video's id."),
    ] = None,
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="Decode media on this Dask cluster.")
    ] = None,
    fetch_thumbnails: Annotated[
        bool, Option("--fetch-thumbnails", help="Download the thumbnails of videos without media.")
    ] = False,
) -> "IngestArguments":
    return {
        **reading,
        "dates": dates,
        "timezone": timezone,
        "id_prefix": id_prefix,
        "media": media,
        "scheduler": scheduler,
        "fetch_thumbnails": fetch_thumbnails,
    }


Ingesting = Annotated["IngestArguments", Group(_ingesting)]


def _mining(
    ingesting: Ingesting,
    method: Method = None,
    slot: Annotated[
        str | None, Option(metavar="LENGTH", help="From 1h to 1mo, such as 6h or 1w. [default: 3d]")
    ] = None,
    detail: Annotated[
        float | None, Option(help="From 0.25, for coarser topics, to 4, for finer. [default: 1]")
    ] = None,
    gamma: Annotated[
        float | None, Option(help="The weight of text against footage in links. [default: 0.8]")
    ] = None,
    alpha: Annotated[
        float | None, Option(help="Energy a unit of saliency brings. [default: fitted]")
    ] = None,
    beta: Annotated[
        float | None, Option(help="Energy lost in each slot. [default: fitted]")
    ] = None,
) -> "MiningArguments":
    settings: MiningArguments = {
        "method": method,
        "slot": slot,
        "detail": detail,
        "gamma": gamma,
        "alpha": alpha,
        "beta": beta,
    }
    return {**settings, **ingesting}


Mining = Annotated["MiningArguments", Group(_mining)]
