"""Printing. Titles and tags are strangers' text, so nothing in them may steer the terminal."""

import json
import sys
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import typer

from wvt_graph.output.wording import one_line

if TYPE_CHECKING:
    from pydantic import BaseModel

_UNLIMITED_WIDTH = 10_000


def say(message: str) -> None:
    """A message for a person, on standard error."""
    typer.echo("\n".join(map(one_line, message.split("\n"))), err=True)


def show(*lines: str) -> None:
    """Lines of a result, on standard output."""
    for line in lines:
        typer.echo(one_line(line))


def show_json(
    value: "BaseModel | Sequence[BaseModel] | dict[str, object]", indent: int | None = 2
) -> None:
    from pydantic_core import to_jsonable_python

    typer.echo(json.dumps(to_jsonable_python(value), indent=indent))


def show_table(headers: Sequence[str], rows: Iterable[Sequence[object]], *, text: str = "") -> None:
    """Numbers go to the right. On a narrow terminal, the columns named in `text` give way."""
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    rows = list(rows)
    table = Table(box=None, pad_edge=False, padding=(0, 1), header_style="bold")
    for index, header in enumerate(headers):
        numeric = any(isinstance(row[index], int | float) for row in rows)
        table.add_column(
            header, justify="right" if numeric else "left", no_wrap=header not in text.split(",")
        )
    for row in rows:
        table.add_row(*(Text(_cell(value)) for value in row))
    Console(width=None if sys.stdout.isatty() else _UNLIMITED_WIDTH).print(table)


def show_fields(fields: Sequence[tuple[str, object]]) -> None:
    """A name and a value a line, leaving out those that have no value."""
    width = max(len(name) for name, _ in fields)
    show(*(f"{name:{width}}  {_cell(value)}" for name, value in fields if value not in (None, "")))


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.2f}"
    if isinstance(value, int):
        return f"{value:,}"
    return "" if value is None else one_line(str(value))
