"""The command that writes the result out."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer
from typer import Option

from wvt_graph.choices import Period, Table
from wvt_graph.output.wording import count

from . import options as opt
from .output import say

if TYPE_CHECKING:
    from wvt_graph.timeline.result import Timeline

# Options that would otherwise be ignored in silence.
_FOR_TIMELINE = ("by", "period", "topic", "shares")
_FILTERS = ("since", "until", "channel", "platform")
_NOT_FOR = {"timeline": ("label",), "graph": (*_FOR_TIMELINE, *_FILTERS)}


def export(
    context: typer.Context,
    workspace: opt.Existing,
    filters: opt.Filters,
    table: Annotated[Literal[Table, "timeline", "graph"], typer.Argument(help="What to write.")],
    output: Annotated[
        Path | None,
        Option(
            "--output",
            "-o",
            metavar="FILE",
            help="The format follows the extension. [default: CSV on standard output]",
        ),
    ] = None,
    by: Annotated[
        str | None,
        Option(metavar="COLUMN", help="For timeline: split by channel, platform or your column."),
    ] = None,
    period: Annotated[
        Period | None, Option(help="For timeline: count by this. [default: what suits the dates]")
    ] = None,
    topic: Annotated[
        list[str] | None,
        Option(help="For timeline: name only the topic of this id or name. Repeatable."),
    ] = None,
    shares: Annotated[
        bool, Option("--shares", help="For timeline's figure: draw shares, not counts.")
    ] = False,
    label: Annotated[
        list[str] | None,
        Option(metavar="NAME", help="For graph: only nodes of this label. Repeatable."),
    ] = None,
) -> None:
    """Write a table, a timeline or the graph.

    A table is CSV, TSV, JSON, JSON Lines or Parquet; a timeline is a table or an SVG figure; the
    graph is GraphML or GEXF.
    """
    for name in _NOT_FOR.get(table, (*_FOR_TIMELINE, "label")):
        if context.params[name]:
            raise typer.BadParameter(f"it does not go with {table}", param_hint=f"--{name}")
    if table == "timeline":
        timeline = workspace.timeline(by=by, period=period, topics=topic or (), **filters)
        _write_timeline(timeline, output, shares)
        return
    if table != "graph":
        written = count(workspace.export(table, output, **filters), "row")
    elif output is None:
        raise typer.BadParameter("graph needs a .graphml or .gexf file", param_hint="-o")
    else:
        nodes, links = workspace.export_graph(output, labels=label or ())
        written = f"{count(nodes, 'node')} and {count(links, 'relationship')}"
    if output:
        say(f"Wrote {written} to {output}")


def _write_timeline(timeline: "Timeline", output: Path | None, shares: bool) -> None:
    note, methods = timeline.write(output, shares=shares), timeline.methods
    if note:
        counted = count(methods.videos, "video")
        say(f"Wrote {counted} by {methods.period} to {output}, and the methods to {note}")
    if methods.outdated:
        say("Some videos are newer than the topics. `wvt discover` takes them in.")
