"""A timeline, and the files that it becomes."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from wvt_graph.errors import OutputError, SettingsError
from wvt_graph.output.files import atomic_output
from wvt_graph.output.tables import table_format, write_table
from wvt_graph.timeline.figure import draw
from wvt_graph.timeline.methods import Methods, methods_note
from wvt_graph.timeline.panels import arrange


@dataclass(frozen=True)
class Timeline:
    """`table` has a row for each period and topic with a video. Its counts add up to the corpus."""

    table: pl.DataFrame
    methods: Methods
    drawn: Sequence[str]  # the ids of the topics that have a row in its figure

    def write(self, path: str | Path | None = None, *, shares: bool = False) -> Path | None:
        """Write the table, or to `.svg` the figure, and return where the methods went.

        Without a path, the table alone goes to standard output.
        """
        target = None if path is None else Path(path)
        is_figure = target is not None and target.suffix.lower() == ".svg"
        if shares and not is_figure:
            raise SettingsError("--shares needs an .svg file. A table has both counts and shares.")
        if target is None:
            write_table(self.table, None)
            return None
        if not is_figure:
            _check_format(target)
        note = Path(f"{target}.methods.md")
        with atomic_output(note) as draft:  # an older note stays unless its timeline is replaced
            caption = self._write_figure(target, shares) if is_figure else None
            if not is_figure:
                write_table(self.table, target)
            draft.write_bytes(methods_note(self.methods, caption).encode())
        return note

    def _write_figure(self, path: Path, shares: bool) -> str:
        if self.table.is_empty():
            raise OutputError(f"Cannot draw {path}: no stored video passes the filters.")
        layout = arrange(self.table, self.methods, self.drawn, shares=shares)
        with atomic_output(path) as draft:
            draft.write_bytes(draw(layout).encode())
        return layout.caption


def _check_format(path: Path) -> None:
    try:
        table_format(path)
    except OutputError as error:
        raise OutputError(f"{error} For a figure, end it with .svg.") from error
