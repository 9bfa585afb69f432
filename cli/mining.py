"""The commands that bring videos in and mine them."""

from typing import TYPE_CHECKING, Annotated

import typer

from wvt_graph.output.wording import count

from . import options as opt
from .edit import say_troubled
from .options import open_workspace, read_arguments
from .output import say, show_json
from .render import say_ingested, say_where, show_topics
from .similar import say_footage

if TYPE_CHECKING:
    from wvt_graph import Workspace
    from wvt_graph.records.summaries import Discovery

_TOP_TOPICS = 20


def ingest(
    context: typer.Context,
    paths: Annotated[
        list[str],
        typer.Argument(metavar="PATH", help="Files, folders, globs, or - for standard input."),
    ],
    column: opt.Columns = None,
    encoding: opt.Encoding = None,
    dates: opt.Dates = None,
    timezone: opt.Timezone = None,
    media: opt.Media = None,
    id_prefix: opt.IdPrefix = None,
    scheduler: opt.Scheduler = None,
    fetch_thumbnails: opt.FetchThumbnails = False,
    as_json: opt.Json = False,
    home: opt.Home = None,
) -> None:
    """Add or update videos from files of any common format."""
    reading = read_arguments(column, encoding, dates, timezone, media, id_prefix)
    with open_workspace(context, home) as workspace:
        summary = workspace.ingest(
            *paths, scheduler=scheduler, fetch_thumbnails=fetch_thumbnails, **reading
        )
    if as_json:
        show_json(summary)
    else:
        say_ingested(summary)
        if summary.footage:
            say_footage(summary.footage)


def discover(
    context: typer.Context,
    paths: opt.Paths = None,
    method: opt.MethodOption = None,
    slot: opt.Slot = None,
    detail: opt.Detail = None,
    since: opt.Since = None,
    until: opt.Until = None,
    gamma: opt.Gamma = None,
    alpha: opt.Alpha = None,
    beta: opt.Beta = None,
    column: opt.Columns = None,
    encoding: opt.Encoding = None,
    dates: opt.Dates = None,
    timezone: opt.Timezone = None,
    media: opt.Media = None,
    id_prefix: opt.IdPrefix = None,
    scheduler: opt.Scheduler = None,
    fetch_thumbnails: opt.FetchThumbnails = False,
    as_json: opt.Json = False,
    home: opt.Home = None,
) -> None:
    """Ingest any PATH, then find the topics of all stored videos.

    A setting that is not named stays as it was in the last run. `--since any` and
    `--until any` lift those bounds.
    """
    reading = read_arguments(column, encoding, dates, timezone, media, id_prefix)
    with open_workspace(context, home) as workspace:
        found = workspace.discover(
            *paths or (),
            method=method,
            slot=slot,
            detail=detail,
            since=since,
            until=until,
            gamma=gamma,
            alpha=alpha,
            beta=beta,
            scheduler=scheduler,
            fetch_thumbnails=fetch_thumbnails,
            **reading,
        )
        if as_json:
            show_json({**dict(found), "top_topics": workspace.topics(limit=_TOP_TOPICS)})
        else:
            show_discovery(workspace, found)
            say_where(workspace)
    say_troubled(found.troubled_corrections)


def show_discovery(workspace: "Workspace", found: "Discovery") -> None:
    if found.ingested:
        say_ingested(found.ingested)
    if found.footage:
        say_footage(found.footage)
    if bounds := [
        f"--{name} {when}" for name, when in found.settings if name in ("since", "until") and when
    ]:
        say(f"Mined with {' '.join(bounds)}. A bound stays until you set it to `any`.")
    if not found.videos:
        remedy = " in that period." if bounds else ". Name a file, or try `wvt demo`."
        say(f"The workspace {found.workspace} has no videos{remedy}")
    elif not found.topics:
        say(f"No topic in {count(found.videos, 'video')}: too few of them share a subject.")
    else:
        show_topics(workspace.topics(limit=_TOP_TOPICS), found.settings.timezone)
        more = " `wvt topics --limit 0` lists them all." if found.topics > _TOP_TOPICS else ""
        say(
            f"{count(found.topics, 'topic')} of {count(found.events, 'event')}, with "
            f"{found.assigned:,} of {count(found.videos, 'video')}.{more}"
        )
