"""The commands that write tables out, and that score against one."""

from pathlib import Path
from typing import Annotated

import typer

from wvt_graph.choices import Table

from . import options as opt
from .options import open_workspace, read_arguments
from .output import count, say, show_fields, show_json


def export(
    context: typer.Context,
    table: Annotated[Table, typer.Argument()],
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="The format follows the extension. [default: CSV on standard output]",
        ),
    ] = None,
    home: opt.Home = None,
) -> None:
    """Write a table as CSV, TSV, JSON, JSON Lines or Parquet."""
    with open_workspace(context, home) as workspace:
        rows = workspace.export(table, output)
    if output:
        say(f"Wrote {count(rows, 'row')} to {output}")


def evaluate(
    context: typer.Context,
    labels: Annotated[
        Path, typer.Argument(help="A table of id,label. Empty: in no topic; ?: not scored.")
    ],
    min_size: Annotated[int, typer.Option(min=1, help="Score labels of this many videos.")] = 6,
    column: opt.Columns = None,
    encoding: opt.Encoding = None,
    as_json: opt.Json = False,
    home: opt.Home = None,
) -> None:
    """Score the topics against your own labels."""
    with open_workspace(context, home) as workspace:
        scores = workspace.evaluate(labels, min_size=min_size, **read_arguments(column, encoding))
    if as_json:
        show_json(scores)
        return
    show_fields(
        [
            ("F", f"{scores.f:.3f}"),
            ("Precision", f"{scores.precision:.3f}"),
            ("Recall", f"{scores.recall:.3f}"),
            ("F of the ten best", f"{scores.top10_f:.3f}"),
            ("F weighted by size", f"{scores.weighted_f:.3f}"),
            ("True topics", scores.true_topics),
            ("Found topics", scores.found_topics),
        ]
    )
    if scores.unknown_videos:
        say(f"Counted as missed: {count(scores.unknown_videos, 'labelled id')} of no stored video.")
