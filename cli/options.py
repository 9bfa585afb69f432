"""The options that several commands share, and the workspace that they name."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from wvt_graph.choices import DateOrder, Method

if TYPE_CHECKING:
    from wvt_graph import Workspace
    from wvt_graph.options import ReadArguments

Home = Annotated[
    Path | None,
    Option(metavar="DIR", help="The workspace. [default: WVT_HOME, else your data folder]"),
]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
Paths = Annotated[
    list[str] | None,
    typer.Argument(metavar="PATH", help="Files, folders, globs, or - for standard input."),
]

Columns = Annotated[
    list[str] | None,
    Option("--column", metavar="FIELD=NAME", help="Read a field from a column. Repeatable."),
]
Encoding = Annotated[str | None, Option(metavar="NAME", help="Of text files. [default: utf-8]")]
Dates = Annotated[DateOrder | None, Option(help="The order of day and month in 03/04/2026.")]
Timezone = Annotated[
    str | None,
    Option(metavar="ZONE", help="Of slots, and of times that name none. [default: UTC]"),
]
Media = Annotated[
    Path | None, Option(metavar="DIR", help="Video or picture files, named by their video's id.")
]
IdPrefix = Annotated[
    str | None, Option(metavar="TEXT", help="Put before each id, for tables whose ids clash.")
]
Scheduler = Annotated[
    str | None, Option(metavar="ADDRESS", help="Decode media on this Dask cluster.")
]
FetchThumbnails = Annotated[
    bool, Option("--fetch-thumbnails", help="Download the thumbnails of videos without media.")
]

MethodOption = Annotated[Method | None, Option("--method", help="Ours, or as published.")]
Slot = Annotated[
    str | None, Option(metavar="LENGTH", help="From 1h to 1mo, such as 6h or 1w. [default: 3d]")
]
Detail = Annotated[
    float | None, Option(help="From 0.25, for coarser topics, to 4, for finer. [default: 1]")
]
Gamma = Annotated[
    float | None, Option(help="The weight of text against footage in links. [default: 0.8]")
]
Alpha = Annotated[float | None, Option(help="Energy a unit of saliency brings. [default: fitted]")]
Beta = Annotated[float | None, Option(help="Energy lost in each slot. [default: fitted]")]

Limit = Annotated[int | None, Option(min=0, help="0 for all. [default: 20, or all with --json]")]
Since = Annotated[str | None, Option(metavar="DATE", help="Only videos from this date on.")]
Until = Annotated[str | None, Option(metavar="DATE", help="Only videos before this date.")]
Channel = Annotated[str | None, Option(metavar="NAME", help="Only this channel's videos.")]
Platform = Annotated[str | None, Option(metavar="NAME", help="Only this platform's videos.")]


def rows_wanted(limit: Limit, as_json: Json) -> int | None:
    return (20 if limit is None and not as_json else limit) or None


def read_arguments(
    columns: Columns = None,
    encoding: Encoding = None,
    dates: Dates = None,
    timezone: Timezone = None,
    media: Media = None,
    id_prefix: IdPrefix = None,
) -> "ReadArguments":
    pairs = [column.partition("=") for column in columns or ()]
    if not all(field and equals for field, equals, _ in pairs):
        raise typer.BadParameter("write it as FIELD=NAME, such as id=Ref", param_hint="--column")
    return {
        "columns": {field: name for field, _, name in pairs},
        "encoding": encoding,
        "dates": dates,
        "timezone": timezone,
        "media": media,
        "id_prefix": id_prefix,
    }


@contextmanager
def open_workspace(
    context: typer.Context, home: Path | None, *, own_server: bool = False
) -> Iterator["Workspace"]:
    """`--home` may come before the command or after it."""
    from wvt_graph import Workspace

    from .progress import TerminalProgress

    with Workspace(
        home or context.obj, own_server=own_server, progress=TerminalProgress()
    ) as opened:
        yield opened
