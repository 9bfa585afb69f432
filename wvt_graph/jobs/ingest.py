"""Files to Video and Tag nodes: read, reconcile with what is stored, load."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from dataclasses import asdict
from functools import partial
from hashlib import blake2b
from pathlib import Path
from threading import Event
from typing import Any

import polars as pl

from wvt_graph.jobs.first_load import FirstLoad, suits
from wvt_graph.jobs.footage import update_footage
from wvt_graph.model import MINED_COLUMNS, Result
from wvt_graph.options import IngestArguments, ReadArguments
from wvt_graph.output.tables import write_table
from wvt_graph.records.footage import FootageSummary
from wvt_graph.records.summaries import IngestSummary
from wvt_graph.server.bulk import BulkStore
from wvt_graph.session import Session
from wvt_graph.settings import Settings
from wvt_graph.sources import Input, Reading, ReadOptions, read_videos, reconcile
from wvt_graph.store.schema import search_index_deferred
from wvt_graph.store.videos import (
    batches,
    count_videos,
    stored_videos,
    write_cost,
    write_sources,
    write_videos,
)
from wvt_graph.store.writer import Writer

SKIPPED_FOLDER = "skipped"
_IMPORT_ROWS = 30_000  # bounds the memory that their words and tags take
_DEFERRING_COST = 150_000  # from here on, a first load leaves the search index for later


def ingest(session: Session, inputs: Sequence[Input], arguments: IngestArguments) -> IngestSummary:
    reading = read_videos(inputs, understand(session, arguments)[1], session.progress)
    with session.writing("ingest") as writer:
        ingestion = Ingestion(session, writer, reading)
        ingestion.load()
        footage = ingest_footage(session, writer, arguments)
    return ingestion.summary.model_copy(update={"footage": footage})


def ingest_footage(
    session: Session, writer: Writer, arguments: IngestArguments
) -> FootageSummary | None:
    return update_footage(
        writer,
        session.home,
        scheduler=arguments.get("scheduler"),
        fetch=arguments.get("fetch_thumbnails", False),
        progress=session.progress,
    )


def understand(session: Session, arguments: Mapping[str, Any]) -> tuple[Settings, ReadOptions]:
    """Sort keyword arguments into settings and options for reading."""
    named = {name: value for name, value in arguments.items() if value is not None}
    reading = {name: named[name] for name in named if name in ReadArguments.__annotations__}
    others = IngestArguments.__annotations__.keys() - {"timezone"}
    settings = session.settings({name: named[name] for name in named if name not in others})
    if "media" in reading:
        reading["media"] = Path(reading["media"])
    reading["timezone"] = settings.timezone
    return settings, ReadOptions(**reading)


class Ingestion:
    """What one reading changes. Each batch commits whole, so a rerun finishes a killed run."""

    def __init__(self, session: Session, writer: Writer, reading: Reading) -> None:
        self._session = session
        self._stop = Event()
        self._writer = writer
        self._files = [
            {**asdict(file), "name": Path(file.path).name} for file in reading.files if file.sha256
        ]
        self._stored = stored_videos(writer, reading.videos["id"])
        changes = reconcile(self._stored, reading)
        self._changed = changes.to_write
        self._imports = suits(session, writer, self._changed)
        cost = write_cost(self._changed).sum()
        self._defers = not self._imports and cost >= _DEFERRING_COST and not count_videos(writer)
        self._begun: Future[FirstLoad | None] | None = None
        self.summary = IngestSummary(
            workspace=session.home,
            files=len(reading.files),
            added=changes.added.height,
            updated=changes.updated.height,
            unchanged=changes.unchanged,
            skipped=changes.skipped.height,
            skipped_file=_keep_skipped(changes.skipped, session.home),
            not_videos=reading.not_videos,
        )

    @property
    def brings_media(self) -> bool:
        return bool(self._changed["media"].is_not_null().any())

    def applied_to(self, corpus: pl.DataFrame) -> pl.DataFrame:
        """The stored corpus as it will be once this is loaded. Ask before it is."""
        changed = self._changed.select(MINED_COLUMNS)
        return pl.concat([corpus.join(changed, on="id", how="anti"), changed])

    def load(self) -> None:
        with self.loading():
            pass

    @contextmanager
    def loading(self) -> Iterator[None]:
        """Begin to load in the background, so that the block has a core of its own."""
        imports = BulkStore(self._session.server)
        imports.discard()  # what a killed first load left
        deferral = search_index_deferred(self._writer.graph) if self._defers else nullcontext()
        try:
            with deferral, ThreadPoolExecutor(1, "wvt-ingest") as pool:
                try:
                    self._begun = pool.submit(self._begin)
                    yield
                    self._finish()
                finally:
                    self._stop.set()
        finally:
            imports.discard()
        write_sources(self._writer, self._files)

    def bring_along(self, result: Result, tag_pairs: pl.DataFrame) -> bool:
        """Within `loading`, import the videos' result with them. False if it is yet to write."""
        if not (first := self._imports and self._begun and self._begun.result()):
            return False
        first.add_result(result, tag_pairs)
        return self._finish()

    def _begin(self) -> FirstLoad | None:
        videos, self._changed = self._changed, self._changed.clear()  # mining needs the memory
        if not self._imports:
            self._load_in_batches(videos)
            return None
        first = FirstLoad(self._session, self._writer)
        self._take("Preparing videos", list(videos.iter_slices(_IMPORT_ROWS)), first.add_videos)
        return first

    def _finish(self) -> bool:
        """Whether this call imported the videos."""
        first = self._begun and self._begun.result()
        self._begun = None
        if first and first.commit():
            return True
        if first:
            self._load_in_batches(first.videos())
        return False

    def _load_in_batches(self, videos: pl.DataFrame) -> None:
        write = partial(write_videos, self._writer, stored=self._stored)
        self._take("Writing videos", list(batches(videos)), write)

    def _take(
        self, title: str, parts: list[pl.DataFrame], write: Callable[[pl.DataFrame], None]
    ) -> None:
        with self._session.progress.step(title, sum(map(len, parts))) as advance:
            for part in parts:
                if self._stop.is_set():
                    return
                write(part)
                advance(part.height)


def _keep_skipped(skipped: pl.DataFrame, home: Path) -> Path | None:
    """Named by content, so that no run overwrites another's rows and a rerun adds no file."""
    if skipped.is_empty():
        return None
    digest = blake2b(skipped.write_csv().encode(), digest_size=4).hexdigest()
    path = home / SKIPPED_FOLDER / f"{digest}.csv"
    path.parent.mkdir(exist_ok=True)
    write_table(skipped, path)
    return path
