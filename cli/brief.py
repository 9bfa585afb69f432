"""The command that tells an editor what has changed."""

from pathlib import Path
from typing import Annotated

from typer import Option

from . import options as opt
from .output import say, show, show_json


def brief(
    workspace: opt.Existing,
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="FILE", help="Write it as .md or .html.")
    ] = None,
    since: Annotated[
        str | None, Option(metavar="DATE", help="From this date, not from the last brief.")
    ] = None,
    until: Annotated[
        str | None, Option(metavar="DATE", help="Before this date. [default: the newest video]")
    ] = None,
    again: Annotated[bool, Option("--again", help="Start where the last brief started.")] = False,
    peek: Annotated[bool, Option("--peek", help="Leave this news for the next brief too.")] = False,
    limit: Annotated[int, Option(min=1, help="How many topics to tell in full.")] = 8,
    as_json: opt.Json = False,
) -> None:
    """Say on one page what is new, rising, back and fading since the last brief.

    The next brief starts where this one ends, unless it has --since, --until, --again or --peek.
    """
    from wvt_graph.briefing.pages import text_lines

    made = workspace.brief(since=since, until=until, again=again, limit=limit, output=output)
    if as_json:
        show_json(made)
    elif output is None:
        show(*text_lines(made))
    if not (since or until or again or peek):  # last, so that a failure above loses no news
        workspace.mark_brief(made)
    if output:
        say(f"Wrote the brief to {output}")
