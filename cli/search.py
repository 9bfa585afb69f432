"""The command that searches titles and tags."""

from typing import TYPE_CHECKING, Annotated

import typer

from wvt_graph.output.wording import count

from . import options as opt
from .options import open_workspace
from .output import say, show, show_json, show_table
from .render import day, period

if TYPE_CHECKING:
    from wvt_graph.records.details import ListedVideo, TopicMatch
    from wvt_graph.scope import Filters

_TOPICS_SHOWN = 5


def search(
    context: typer.Context,
    words: Annotated[list[str], typer.Argument(metavar="TEXT...")],
    limit: Annotated[int, typer.Option(min=0, help="How many videos; 0 for all.")] = 20,
    since: opt.Since = None,
    until: opt.Until = None,
    channel: opt.Channel = None,
    platform: opt.Platform = None,
    as_json: opt.Json = False,
    home: opt.Home = None,
) -> None:
    """Find the videos that have every word in their title or tags, and their topics."""
    text = " ".join(words)
    filters: Filters = {"since": since, "until": until, "channel": channel, "platform": platform}
    with open_workspace(context, home) as workspace:
        found = workspace.search(text, limit=limit or None, **filters)
        topics = workspace.search_topics(text, limit=None if as_json else _TOPICS_SHOWN, **filters)
        timezone = workspace.settings().timezone
    if as_json:
        show_json({"topics": topics, **dict(found)})
        return
    if topics:
        _show_topics(topics, timezone)
        show("")
    if not found.total:
        say("No video has all of these words in its title or tags.")
        return
    _show_videos(found.videos, timezone)
    if len(found.videos) < found.total:
        say(f"{len(found.videos):,} of {count(found.total, 'video')}. --limit 0 lists them all.")


def _show_topics(topics: list["TopicMatch"], timezone: str) -> None:
    show_table(
        ("Id", "Topic", "Dates", "Found", "Videos"),
        (
            (one.id, one.name, period(one.start, one.end, timezone), one.matches, one.size)
            for one in topics
        ),
        text="Topic,Dates",
    )


def _show_videos(videos: list["ListedVideo"], timezone: str) -> None:
    show_table(
        ("Video", "Date", "Views", "Channel", "Title"),
        (
            (one.id, day(one.published_at, timezone), one.views, one.channel, one.title)
            for one in videos
        ),
        text="Channel,Title",
    )
