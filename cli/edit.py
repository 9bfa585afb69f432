"""The commands with which an analyst corrects the topics."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, BadParameter, Context, Option

from . import options as opt
from .options import open_workspace, read_arguments
from .output import say, show, show_json, show_table
from .render import day

if TYPE_CHECKING:
    from wvt_graph.records.corrections import Correction

_NO_TOPIC = "none"

app = typer.Typer(
    no_args_is_help=True,
    rich_markup_mode=None,
    help="Correct the topics. Corrections outlast discover and monitor, and can be undone.",
)


@app.command()
def rename(
    context: Context,
    topic: Annotated[str, Argument(help="Its id or its name.")],
    name: Annotated[str, Argument(help="The new name.")],
    as_json: opt.Json = False,
    home: opt.Home = None,
) -> None:
    """Give a topic your own name."""
    with open_workspace(context, home) as workspace:
        _show_made(workspace.edit.rename(topic, name), as_json)


@app.command()
def merge(
    context: Context,
    topics: Annotated[list[str], Argument(metavar="TOPIC... INTO", help="Ids or names.")],
    as_json: opt.Json = False,
    home: opt.Home = None,
) -> None:
    """Merge topics into the last one named, which keeps its id and its name."""
    *parts, into = topics
    if not parts:
        raise BadParameter("name at least two topics")
    with open_workspace(context, home) as workspace:
        _show_made(workspace.edit.merge(*parts, into=into), as_json)


@app.command()
def hide(
    context: Context,
    topics: Annotated[list[str], Argument(metavar="TOPIC...", help="Ids or names.")],
    as_json: opt.Json = False,
    home: opt.Home = None,
) -> None:
    """Take topics, with their alerts, out of the result."""
    with open_workspace(context, home) as workspace:
        _show_made(workspace.edit.hide(*topics), as_json)


@app.command(context_settings={"ignore_unknown_options": True})  # an id may start with a dash
def move(
    context: Context,
    names: Annotated[list[str], Argument(metavar="VIDEO... TOPIC | FILE")],
    column: opt.Columns = None,
    encoding: opt.Encoding = None,
    as_json: opt.Json = False,
    home: opt.Home = None,
) -> None:
    """Move videos to a topic, or to `none`.

    FILE is a table of id,topic, such as an edited `wvt export videos`. An empty topic is none.
    """
    *videos, last = names
    if not videos and last != "-" and not Path(last).suffix:
        raise BadParameter("name a video and a topic, or a file of id,topic")
    with open_workspace(context, home) as workspace:
        if videos:
            made = workspace.edit.move(*videos, to=None if last.lower() == _NO_TOPIC else last)
        else:
            made = workspace.edit.move_listed(last, **read_arguments(column, encoding))
    _show_made(made, as_json)
    if not made:
        say(
            "Each video is where the file puts it. If you changed another column than `topic`, "
            "name it: --column label=topic_id"
        )


@app.command()
def ignore(
    context: Context,
    terms: Annotated[
        list[str] | None, Argument(metavar="[TERM]...", help="Words or phrases.")
    ] = None,
    term: Annotated[list[str] | None, Option(metavar="TEXT", help="The same. Repeatable.")] = None,
    channel: Annotated[
        list[str] | None, Option(metavar="NAME", help="All its videos. Repeatable.")
    ] = None,
    as_json: opt.Json = False,
    home: opt.Home = None,
) -> None:
    """Keep terms or channels from mining, from the next discover or monitor on."""
    if not (terms or term or channel):
        raise BadParameter("name a term, or a --channel")
    with open_workspace(context, home) as workspace:
        made = workspace.edit.ignore(*terms or (), *term or (), channels=channel or ())
    _show_made(made, as_json)
    say("Run `wvt discover` to mine the stored videos anew." if made else "Ignored already.")


@app.command("list")
def list_corrections(context: Context, as_json: opt.Json = False, home: opt.Home = None) -> None:
    """List the corrections, and whether each still applies."""
    with open_workspace(context, home) as workspace:
        found, timezone = workspace.edit.list(), workspace.settings().timezone
    if as_json:
        show_json(found)
    elif not found:
        say("No corrections. `wvt edit --help` shows how to make one.")
    else:
        show_table(
            ("Id", "Made", "Correction", "Topic", "State"),
            (
                (c.id, day(c.made_at, timezone), c.description, " ".join(c.topic_ids), _state(c))
                for c in found
            ),
            text="Correction,Topic,State",
        )


@app.command()
def undo(
    context: Context,
    ids: Annotated[
        list[str] | None, Argument(metavar="[ID]...", help="[default: those of the last edit]")
    ] = None,
    everything: Annotated[bool, Option("--all", help="Undo every correction.")] = False,
    as_json: opt.Json = False,
    home: opt.Home = None,
) -> None:
    """Undo corrections, in any order."""
    if ids and everything:
        raise BadParameter("it goes with no ID", param_hint="--all")
    with open_workspace(context, home) as workspace:
        undone = workspace.edit.undo(*ids or (), everything=everything)
    if as_json:
        show_json(undone)
    else:
        show(*(f"Undid {each.id}  {each.description}" for each in undone))
    if any(each.kind == "ignore" for each in undone):
        say("Run `wvt discover` to mine with what was ignored.")


def say_troubled(corrections: Sequence["Correction"]) -> None:
    """Report corrections that no longer apply, or not in full."""
    for each in corrections:
        verdict = "no longer applies" if each.state == "lapsed" else "applies in part"
        say(f"Correction {each.id} ({each.description}) {verdict}: {each.problem}.")
    if corrections:
        say("Each is kept, and tried again in every run. `wvt edit undo ID` drops one.")


def _show_made(made: Sequence["Correction"], as_json: bool) -> None:
    if as_json:
        show_json(made)
    else:
        show(*(f"{each.id}  {each.description}" for each in made))
    say_troubled([each for each in made if each.problem])


def _state(correction: "Correction") -> str:
    if correction.state == "waiting":
        return "waiting for `wvt discover`"
    return ": ".join(filter(None, (correction.state, correction.problem)))
