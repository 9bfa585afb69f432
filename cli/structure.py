"""The command that finds the events within one subject."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from wvt_graph.choices import Signals
from wvt_graph.output.wording import count

from . import options as opt
from .messages import say_ingested
from .output import say, show_json, show_table
from .render import period

if TYPE_CHECKING:
    from wvt_graph.records.stories import Story

_TERMS_SHOWN = 5
_BAR_WIDTH = 8
_ARROWS = {"weak": "·→", "medium": "─→", "strong": "━►"}


def structure(
    workspace: opt.Opened,
    ingesting: opt.Ingesting,
    paths: opt.Paths = None,
    query: Annotated[
        str | None, Option(metavar="TEXT", help="Take the stored videos that have these words.")
    ] = None,
    topic: Annotated[str | None, Option(metavar="ID", help="Take this topic's videos.")] = None,
    output: Annotated[
        Path | None,
        Option("--output", "-o", metavar="FILE", help="Write a .svg, .json or .csv file too."),
    ] = None,
    method: opt.Method = None,
    signals: Annotated[Signals, Option(help="Find events by words, footage or both.")] = "both",
    as_json: opt.Json = False,
) -> None:
    """Find the events within one search's results, and how they lead to each other.

    Ingests any PATH. Running it again replaces that story, and no other.
    """
    told = workspace.structure(
        *paths or (),
        query=query,
        topic=topic,
        signals=signals,
        output=output,
        method=method,
        **ingesting,
    )
    say_ingested(told.ingested)
    if as_json:
        show_json(told.story)
    elif told.story.events:
        _show_timeline(told.story)
    say(_summary(told.story))
    if output:
        say(f"Wrote {output}")


def _show_timeline(story: "Story") -> None:
    numbers = {event.id: number for number, event in enumerate(story.events, 1)}
    origins = {
        arrow.target: f"{numbers[arrow.source]:>3} {_ARROWS[arrow.strength]}"
        for arrow in story.arrows
    }
    largest = max(event.size for event in story.events)
    show_table(
        ("From", "#", "Dates", "Videos", "", "Event", "Terms"),
        (
            (
                origins.get(event.id),
                numbers[event.id],
                period(event.start, event.end, story.timezone),
                event.size,
                "■" * -(-_BAR_WIDTH * event.size // largest),
                event.name,
                ", ".join(event.further_terms()[:_TERMS_SHOWN]),
            )
            for event in story.events
        ),
        text="Event,Terms",
    )


def _summary(story: "Story") -> str:
    dates = period(story.start, story.end, story.timezone)
    about = f"Story {story.id} ({story.name}): {count(story.size, 'video')}, {dates}."
    if story.events:
        assigned = story.size - len(story.other_videos)
        return f"{about} {assigned:,} of them are in {count(len(story.events), 'event')}."
    if story.signals == "visual":
        return f"{about} No event: too few share footage. Add --media, or use --signals both."
    return f"{about} No event: that takes three videos that are alike and close in time."
