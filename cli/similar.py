"""The command that finds where footage appears."""

from typing import Annotated

import typer

from wvt_graph.output.wording import clock

from . import options as opt
from .output import say, show_json, show_table
from .render import day


def similar(
    workspace: opt.Existing,
    query: Annotated[str, typer.Argument(metavar="IMAGE|VIDEO|ID")],
    limit: Annotated[int, typer.Option(min=1, help="How many of the earliest uploads.")] = 50,
    as_json: opt.Json = False,
) -> None:
    """Show where a picture's or a video's footage appears, and who posted it first."""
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


def _stretch(start: float, end: float) -> str:
    return "-".join(dict.fromkeys(map(clock, (start, end))))
