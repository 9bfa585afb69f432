"""The command that searches titles and tags."""

from typing import TYPE_CHECKING, Annotated

import typer

from wvt_graph.output.wording import count

from . import options as opt
from .output import say, show, show_json, show_table
from .render import period, show_videos

if TYPE_CHECKING:
    from wvt_graph.records.details import TopicMatch

_TOPICS_SHOWN = 5


def search(
    workspace: opt.Existing,
    filters: opt.Filters,
    words: Annotated[list[str], typer.Argument(metavar="WORD")],
    limit: Annotated[int, typer.Option(min=0, help="How many videos; 0 for all.")] = 20,
    as_json: opt.Json = False,
) -> None:
    """Find the videos that have every word in their title or tags, and their topics."""
    text = " ".join(words)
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
    show_videos(found.videos, timezone)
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
