"""The command that removes videos."""

from typing import Annotated

import typer

from wvt_graph.output.wording import count

from . import options as opt
from .messages import say_troubled
from .output import say, show_json


def forget(
    workspace: opt.Existing,
    ids: Annotated[list[str] | None, typer.Argument(metavar="ID", help="Of videos.")] = None,
    source: Annotated[
        list[str] | None,
        typer.Option(metavar="FILE", help="The videos that only this file brought. Repeatable."),
    ] = None,
    as_json: opt.Json = False,
) -> None:
    """Remove videos, with all that derives from them.

    With no argument, it finishes a run that was interrupted.
    """
    done = workspace.forget(*ids or (), sources=source or ())
    if as_json:
        show_json(done)
        return
    mined = " The topics were found again without them." if done.mined else ""
    say(f"Forgot {count(done.videos, 'video')} in {done.workspace}.{mined}")
    if done.shared:
        say(f"Kept {count(done.shared, 'video')} that another file brought too.")
    for story in done.stories:
        say(f"The story {story!r} covered one of them, and went. `wvt structure` tells it anew.")
    for unknown in done.unknown:
        say(f"No stored video has the id {unknown!r}.")
    say_troubled(done.troubled_corrections)
