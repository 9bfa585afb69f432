"""Reading any mix of files, folders and frames into one table of videos."""

import os
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

import polars as pl

from wvt_graph.errors import InputError
from wvt_graph.progress import SILENT, Progress
from wvt_graph.sources.columns import list_columns
from wvt_graph.sources.inputs import Input, Source, find_sources
from wvt_graph.sources.media import locate_media
from wvt_graph.sources.merge import merge
from wvt_graph.sources.options import DEFAULT_OPTIONS, ReadOptions
from wvt_graph.sources.records import ROWS, read_rows, skip_rows
from wvt_graph.sources.table import SKIPPED, Table, list_skipped, stack


@dataclass(frozen=True)
class FileRead:
    path: str  # as in `sources`
    sha256: str | None  # None for a frame
    format: str
    rows: int  # that gave a video


@dataclass(frozen=True)
class Reading:
    videos: pl.DataFrame  # VIDEOS, one row an id
    skipped: pl.DataFrame  # SKIPPED: `bad_rows`, and rows that use one id for different videos
    files: tuple[FileRead, ...]  # those that could be read
    not_videos: int  # channels, playlists and empty pages of results
    # Before merging: which row keeps a contested id depends on what is already stored.
    rows: pl.DataFrame = field(repr=False)
    bad_rows: pl.DataFrame = field(repr=False)


def read_videos(
    inputs: Sequence[Input], options: ReadOptions = DEFAULT_OPTIONS, progress: Progress = SILENT
) -> Reading:
    """Read paths, folders, globs, `-` and frames.

    A file that cannot be used raises InputError if it was named, and is among `skipped` if it was
    met in a folder or by a glob. Finding no video at all raises too.
    """
    sources = find_sources(inputs)
    reader = _Reader(options)
    with progress.step("Reading", len(sources) if sources[1:] else None) as advance:
        for source in sources:
            reader.read(source)
            advance(1)
        rows, bad_rows, files = reader.finish()
        if rows.is_empty():
            raise InputError(_why_nothing(inputs, bad_rows, reader.not_videos))
        rows = rows.with_columns(locate_media(rows, options))
        videos, conflicts = merge(rows)
    skipped = list_skipped(bad_rows, conflicts)
    return Reading(videos, skipped, files, reader.not_videos, rows, bad_rows)


def _why_nothing(inputs: Sequence[Input], bad_rows: pl.DataFrame, not_videos: int) -> str:
    names = [os.fspath(given) for given in inputs if isinstance(given, str | os.PathLike)]
    nothing = f"Found no videos in {', '.join(names[:3]) or 'the input'}"
    if not bad_rows.is_empty():
        file, _, reason, _ = bad_rows.sort(pl.col("line").is_not_null(), "file", "line").row(0)
        return f"{nothing}. Cannot read {file}: {reason}."
    if not_videos:
        return f"{nothing}, only channels, playlists or empty lists."
    return f"{nothing}: there is no JSON, CSV, spreadsheet, Parquet or feed file."


@dataclass(frozen=True)
class _Opened:
    source: Source
    sha256: str | None
    format: str
    columns: str  # a sentence that lists them
    only_not_videos: bool


class _Reader:
    """Gathers the rows of source after source."""

    def __init__(self, options: ReadOptions) -> None:
        self.not_videos = 0
        self._options = options
        self._opened: list[_Opened] = []
        self._rows = [ROWS.to_frame()]
        self._skipped: list[pl.DataFrame] = []
        self._bad_rows: list[tuple[str, int | None, str, str | None]] = []
        self._unusable: list[tuple[Table, pl.Series, str]] = []  # with each row's file, and why
        # Thousands of files of one video each are parsed together, by their columns.
        self._single: dict[tuple[str, ...], list[tuple[str, Table]]] = defaultdict(list)

    def read(self, source: Source) -> None:
        try:
            contents, sha256 = source.read(self._options)
        except InputError as error:
            self._refuse(source, str(error))
            return
        tables = contents.tables
        self.not_videos += contents.not_videos
        self._bad_rows += [(source.name, *row) for row in contents.bad_rows]
        formats = ", ".join(dict.fromkeys(table.format for table in tables))
        columns = f". {list_columns(tables[0])}" if tables and not tables[0].from_platform else ""
        harmless = bool(contents.not_videos and not tables and not contents.bad_rows)
        self._opened.append(_Opened(source, sha256, formats, columns, harmless))
        for table in tables:
            if len(table.lines) == 1 and table.format != "CSV":
                self._single[table.format, *table.columns].append((source.name, table))
            elif len(table.lines):
                self._parse(table, pl.repeat(source.name, len(table.lines), eager=True))

    def finish(self) -> tuple[pl.DataFrame, pl.DataFrame, tuple[FileRead, ...]]:
        """The good rows, the bad ones and the files that were of use."""
        for batch in self._single.values():
            names, tables = zip(*batch, strict=True)
            self._parse(stack(tables), pl.Series(names))
        rows = pl.concat(self._rows)
        counts = dict(rows["file"].value_counts().iter_rows())
        # An unusable table beside a good one, such as an error among responses, is only bad rows.
        for table, files, reason in self._unusable:
            self._skipped.append(skip_rows(table, files, files.is_in(list(counts)), reason))
        return rows, *self._judge_files(counts)

    def _judge_files(self, counts: dict[str, int]) -> tuple[pl.DataFrame, tuple[FileRead, ...]]:
        first_bad = self._all_bad().unique("file", keep="first", maintain_order=True).iter_rows()
        bad_row = {file: f"On line {line}, {reason}" for file, line, reason, _ in first_bad}
        bad_table = {file: reason for _, files, reason in self._unusable for file in files.unique()}
        files = []
        for opened in self._opened:
            name = opened.source.name
            if name in counts or opened.only_not_videos:
                files.append(FileRead(name, opened.sha256, opened.format, counts.get(name, 0)))
            else:
                problem = f"no row is usable. {bad_row[name]}" if name in bad_row else "it is empty"
                self._refuse(opened.source, bad_table.get(name, problem + opened.columns))
        return self._all_bad(), tuple(files)

    def _parse(self, table: Table, files: pl.Series) -> None:
        try:
            rows, skipped = read_rows(table, files, self._options)
        except InputError as error:
            self._unusable.append((table, files, str(error)))
        else:
            self._rows.append(rows)
            self._skipped.append(skipped)

    def _refuse(self, source: Source, reason: str) -> None:
        if source.required:
            raise InputError(f"Cannot read {source.name}: {reason}.")
        self._bad_rows.append((source.name, None, reason, None))

    def _all_bad(self) -> pl.DataFrame:
        unparsed = pl.DataFrame(self._bad_rows, schema=SKIPPED, orient="row")
        return list_skipped(unparsed, *self._skipped)
