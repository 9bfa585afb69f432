"""The commands that bring videos in and mine them."""

from typing import TYPE_CHECKING, Annotated

from wvt_graph.output.wording import count

from . import options as opt
from .messages import say_footage, say_ingested, say_troubled, say_where
from .output import say, show_json
from .render import show_topics

if TYPE_CHECKING:
    from wvt_graph import Workspace
    from wvt_graph.records.summaries import Discovery

_TOP_TOPICS = 20


def ingest(
    workspace: opt.Opened,
    ingesting: opt.Ingesting,
    paths: Annotated[list[str], opt.PATHS],
    as_json: opt.Json = False,
) -> None:
    """Add or update videos from files of any common format."""
    summary = workspace.ingest(*paths, **ingesting)
    if as_json:
        show_json(summary)
    else:
        say_ingested(summary)


def discover(
    workspace: opt.Opened,
    mining: opt.Mining,
    paths: opt.Paths = None,
    since: opt.Since = None,
    until: opt.Until = None,
    as_json: opt.Json = False,
) -> None:
    """Ingest any PATH, then find the topics of all stored videos.

    A setting that is not named stays as it was in the last run. `--since any` and
    `--until any` lift those bounds.
    """
    found = workspace.discover(*paths or (), since=since, until=until, **mining)
    if as_json:
        show_json({**dict(found), "top_topics": workspace.topics(limit=_TOP_TOPICS)})
    else:
        show_discovery(workspace, found)
        say_where(workspace)
    say_troubled(found.troubled_corrections)


def show_discovery(workspace: "Workspace", found: "Discovery") -> None:
    say_ingested(found.ingested)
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
