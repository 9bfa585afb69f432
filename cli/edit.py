"""The commands with which an analyst corrects the topics."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, BadParameter, Option

from . import options as opt
from .messages import say_troubled
from .output import say, show, show_json, show_table
from .render import day

if TYPE_CHECKING:
    from wvt_graph.records.corrections import Correction

_NO_TOPIC = "none"


def rename(
    workspace: opt.Existing,
    topic: Annotated[str, Argument(help="Its id or its name.")],
    name: Annotated[str, Argument(help="The new name.")],
    as_json: opt.Json = False,
) -> None:
    """Give a topic your own name."""
    _show_made(workspace.edit.rename(topic, name), as_json)


def merge(
    workspace: opt.Existing,
    topics: Annotated[list[str], Argument(metavar="TOPIC", help="Ids or names.")],
    as_json: opt.Json = False,
) -> None:
    """Merge topics into the last one named, which keeps its id and its name."""
    *parts, into = topics
    if not parts:
        raise BadParameter("name at least two topics")
    _show_made(workspace.edit.merge(*parts, into=into), as_json)


def hide(
    workspace: opt.Existing,
    topics: Annotated[list[str], Argument(metavar="TOPIC", help="Ids or names.")],
    as_json: opt.Json = False,
) -> None:
    """Take topics, with their alerts, out of the result."""
    _show_made(workspace.edit.hide(*topics), as_json)


def move(
    workspace: opt.Existing,
    reading: opt.Reading,
    names: Annotated[
        list[str], Argument(metavar="NAME", help="Ids of videos, then a topic; or one FILE.")
    ],
    as_json: opt.Json = False,
) -> None:
    """Move videos to a topic, or to `none`.

    FILE is a table of id,topic, such as an edited `wvt export videos`. An empty topic is none.
    """
    *videos, last = names
    if not videos and last != "-" and not Path(last).suffix:
        raise BadParameter("name a video and a topic, or a file of id,topic")
    if videos:
        made = workspace.edit.move(*videos, to=None if last.lower() == _NO_TOPIC else last)
    else:
        made = workspace.edit.move_listed(last, **reading)
    _show_made(made, as_json)
    if not made:
        say(
            "Each video is where the file puts it. If you changed another column than `topic`, "
            "name it: --column label=topic_id"
        )


def ignore(
    workspace: opt.Existing,
    terms: Annotated[list[str] | None, Argument(metavar="TERM", help="Words or phrases.")] = None,
    term: Annotated[list[str] | None, Option(metavar="TEXT", help="The same. Repeatable.")] = None,
    channel: Annotated[
        list[str] | None, Option(metavar="NAME", help="All its videos. Repeatable.")
    ] = None,
    as_json: opt.Json = False,
) -> None:
    """Keep terms or channels from mining, from the next discover or monitor on."""
    if not (terms or term or channel):
        raise BadParameter("name a term, or a --channel")
    made = workspace.edit.ignore(*terms or (), *term or (), channels=channel or ())
    _show_made(made, as_json)
    say("Run `wvt discover` to mine the stored videos anew." if made else "Ignored already.")


def list_(workspace: opt.Existing, as_json: opt.Json = False) -> None:
    """List the corrections, and whether each still applies."""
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


def undo(
    workspace: opt.Existing,
    ids: Annotated[
        list[str] | None, Argument(metavar="ID", help="[default: those of the last edit]")
    ] = None,
    everything: Annotated[bool, Option("--all", help="Undo every correction.")] = False,
    as_json: opt.Json = False,
) -> None:
    """Undo corrections, in any order."""
    if ids and everything:
        raise BadParameter("it goes with no ID", param_hint="--all")
    undone = workspace.edit.undo(*ids or (), everything=everything)
    if as_json:
        show_json(undone)
    else:
        show(*(f"Undid {each.id}  {each.description}" for each in undone))
    if any(each.kind == "ignore" for each in undone):
        say("Run `wvt discover` to mine with what was ignored.")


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
