"""The command that finds where footage appears."""

from typing import TYPE_CHECKING, Annotated

import typer

from wvt_graph.output.wording import clock, count

from . import options as opt
from .options import open_workspace
from .output import say, show_json, show_table
from .render import day

if TYPE_CHECKING:
    from wvt_graph.records.footage import FootageSummary

_PROBLEMS_SHOWN = 20


def similar(
    context: typer.Context,
    query: Annotated[str, typer.Argument(metavar="IMAGE|VIDEO|ID")],
    limit: Annotated[int, typer.Option(min=1, help="How many of the earliest uploads.")] = 50,
    as_json: opt.Json = False,
    home: opt.Home = None,
) -> None:
    """Show where a picture's or a video's footage appears, and who posted it first."""
    with open_workspace(context, home) as workspace:
        found, timezone = workspace.similar(query, limit=limit), workspace.settings().timezone
    if as_json:
        show_json(found)
    elif not found:
        say("No stored video shows this footage.")
    else:
        show_table(
            ("Date", "", "Id", "Title", "Channel", "At", "In the query", "Score"),
            (
                (
                    day(each.video.published_at, timezone),
                    "first" if each.first else "",
                    each.video.id,
                    each.video.title,
                    each.video.channel,
                    _stretch(segment.start, segment.end),
                    _stretch(segment.query_start, segment.query_end),
                    segment.score,
                )
                for each in found
                for segment in each.segments
            ),
            text="Title,Channel",
        )


def say_footage(summary: "FootageSummary") -> None:
    say(
        f"Footage: {count(summary.keyframes, 'keyframe')} of {count(summary.videos, 'video')}, "
        f"{summary.copies:,} with footage of an earlier one, {count(summary.clusters, 'cluster')}."
    )
    for each in summary.problems[:_PROBLEMS_SHOWN]:
        say(f"Video {each.video}, {each.source}: {each.problem}.")
    if (more := len(summary.problems) - _PROBLEMS_SHOWN) > 0:
        say(f"{count(more, 'more problem')} with media: --json lists them all.")


def _stretch(start: float, end: float) -> str:
    return "-".join(dict.fromkeys(map(clock, (start, end))))
