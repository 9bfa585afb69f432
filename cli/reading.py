"""The commands that show what the graph holds."""

from typing import Annotated

import typer

from . import options as opt
from .details import show_membership, show_reasons, show_topic
from .output import say, show, show_fields, show_json
from .render import day, period, show_topics


def topics(
    workspace: opt.Existing,
    filters: opt.Filters,
    kind: opt.Kind = None,
    status: opt.Status = None,
    sort: opt.Sort = None,
    limit: opt.Limit = None,
    as_json: opt.Json = False,
) -> None:
    """List topics."""
    found = workspace.topics(
        kind=kind, status=status, order=sort, limit=opt.rows_wanted(limit, as_json), **filters
    )
    if as_json:
        show_json(found)
    elif found:
        show_topics(found, workspace.settings().timezone)
    elif workspace.status().topics:
        say("No topic passes these filters.")
    else:
        say(f"The workspace {workspace.home} has no topics. `wvt discover FILE` finds them.")


def topic(
    workspace: opt.Existing,
    topic_id: Annotated[str, typer.Argument(metavar="ID")],
    explain: Annotated[
        bool, typer.Option("--explain", help="Add the links and terms that tie its events.")
    ] = False,
    as_json: opt.Json = False,
) -> None:
    """Show one topic: its events, its channels and its top videos."""
    found, timezone = workspace.topic(topic_id), workspace.settings().timezone
    if found.id != topic_id:
        say(f"{topic_id} is now part of {found.id}.")
    if as_json:
        show_json(found)
        return
    show_topic(found, timezone)
    if explain:
        show_reasons(found)


def explain(
    workspace: opt.Existing,
    video_id: Annotated[str, typer.Argument(metavar="VIDEO")],
    as_json: opt.Json = False,
) -> None:
    """Say which terms and links put a video in its event and topic."""
    found, timezone = workspace.explain(video_id), workspace.settings().timezone
    if as_json:
        show_json(found)
        return
    video = found.video
    published = day(video.published_at, timezone)
    show_fields(
        [("Video", video.title or video.id), ("Channel", video.channel), ("Date", published)]
    )
    for membership in found.memberships:
        show_membership(membership)
    if not found.memberships:
        show("", "It is in no event: it is not like enough of the videos that were last mined.")


def status(workspace: opt.Existing, as_json: opt.Json = False) -> None:
    """Show what the workspace holds."""
    held = workspace.status()
    if as_json:
        show_json(held)
        return
    settings = held.settings.model_dump(exclude_none=True) if held.settings else {}
    first, last = held.first_video, held.last_video
    show_fields(
        [
            ("Workspace", held.workspace),
            ("Neo4j", held.uri),
            ("Browser", held.browser_url),
            ("Videos", held.videos),
            ("Dates", first and last and period(first, last, settings.get("timezone", "UTC"))),
            ("Tags", held.tags),
            ("Events", held.events),
            ("Topics", held.topics),
            ("Settings", " ".join(f"{name}={value}" for name, value in settings.items())),
            ("Writing", held.writer),
        ]
    )
    if held.outdated:
        say("Some videos are newer than the topics. `wvt monitor` or `wvt discover` takes them in.")
