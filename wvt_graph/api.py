"""The public API. Each method imports what it needs, so that reading stays quick to start."""

from collections.abc import Callable, Sequence
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, Self, Unpack

from wvt_graph.choices import AlertKind, Period, Signals, Table
from wvt_graph.home import find_home
from wvt_graph.options import (
    DiscoveryArguments,
    IngestArguments,
    Listener,
    MiningArguments,
    ReadArguments,
)
from wvt_graph.progress import SILENT, Progress
from wvt_graph.reader import Reader
from wvt_graph.records import Alert, Evaluation
from wvt_graph.records.footage import Appearance
from wvt_graph.records.summaries import Backtest, Discovery, IngestSummary, Monitoring
from wvt_graph.scope import Filters, When
from wvt_graph.server import LocalServer
from wvt_graph.session import Session
from wvt_graph.settings import Connection, connection_from_environment
from wvt_graph.store.alerts import followed_words, list_alerts

if TYPE_CHECKING:
    import polars as pl

    from wvt_graph.editor import Editor
    from wvt_graph.jobs.backup import Consent
    from wvt_graph.jobs.export_graph import GraphSize
    from wvt_graph.jobs.monitoring.watch import News
    from wvt_graph.records.briefs import Brief
    from wvt_graph.records.maintenance import Diagnosis, Forgetting
    from wvt_graph.records.stories import Structuring
    from wvt_graph.server.backup_file import Backup
    from wvt_graph.sources import Input
    from wvt_graph.timeline.result import Timeline

_NO_LISTENER = Listener()


class Workspace(Reader):
    """One corpus: a folder, and a graph in Neo4j.

    The server is the one given, else the one that `NEO4J_URI` names, else the workspace's own,
    which starts at first need and stays up. With `own_server`, the environment is ignored.
    """

    def __init__(
        self,
        home: str | Path | None = None,
        *,
        connection: Connection | None = None,
        own_server: bool = False,
        progress: Progress = SILENT,
    ) -> None:
        external = None if own_server else connection or connection_from_environment()
        super().__init__(Session(find_home(home), external, progress))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Disconnect. The workspace's own server keeps running."""
        self._session.close()

    @property
    def server(self) -> LocalServer:
        """The workspace's own server, whether or not it is the one in use."""
        return self._session.server

    @property
    def external(self) -> Connection | None:
        """The server used in place of the workspace's own, if there is one."""
        return self._session.external

    @property
    def edit(self) -> "Editor":
        """An analyst's corrections: rename, merge, hide, move, ignore, list and undo."""
        from wvt_graph.editor import Editor

        return Editor(self._session)

    def connect(self) -> Connection:
        """Log in, starting the server if need be, and return what other programs need to."""
        return self._session.graph.connection

    def ingest(self, *inputs: "Input", **options: Unpack[IngestArguments]) -> IngestSummary:
        """Add or update the videos of files, folders, globs, `-` or data frames."""
        from wvt_graph.jobs.ingest import ingest

        return ingest(self._session, inputs, options)

    def discover(self, *inputs: "Input", **options: Unpack[DiscoveryArguments]) -> Discovery:
        """Ingest any inputs, mine the whole corpus, and replace the topics in one step."""
        from wvt_graph.jobs.discover import discover

        return discover(self._session, inputs, options)

    def monitor(
        self,
        *inputs: "Input",
        until: When | None = None,
        listener: Listener = _NO_LISTENER,
        **options: Unpack[MiningArguments],
    ) -> Monitoring:
        """Ingest any inputs, then take each slot not yet monitored. Each commits on its own."""
        from wvt_graph.jobs.monitoring.run import monitor

        return monitor(self._session, inputs, options, listener, until=until)

    def watch(
        self,
        folder: str | Path,
        stop: Event,
        *,
        on_news: Callable[["News"], object],
        listener: Listener = _NO_LISTENER,
        **options: Unpack[MiningArguments],
    ) -> None:
        """Monitor a folder until `stop` is set. `on_news` gets summaries, and errors ridden out."""
        from wvt_graph.jobs.monitoring.watch import watch

        watch(self._session, Path(folder), options, listener, stop, on_news)

    def alerts(
        self,
        kind: AlertKind | None = None,
        topic_id: str | None = None,
        *,
        follow: Sequence[str] = (),
        limit: int | None = None,
        offset: int = 0,
        **filters: Unpack[Filters],
    ) -> list[Alert]:
        """The stored alerts, newest first."""
        graph, scope, words = self._session.graph, self._scope(filters), followed_words(follow)
        return list_alerts(
            graph, scope, kind=kind, topic_id=topic_id, follow=words, limit=limit, offset=offset
        )

    def structure(
        self,
        *inputs: "Input",
        query: str | None = None,
        topic: str | None = None,
        signals: Signals = "both",
        output: str | Path | None = None,
        **options: Unpack[MiningArguments],
    ) -> "Structuring":
        """Map the events within one subject: that of the inputs, of a query, or of a topic."""
        from wvt_graph.jobs.structure import structure

        return structure(
            self._session, inputs, options, query=query, topic=topic, signals=signals, output=output
        )

    def similar(self, query: str | Path, *, limit: int = 50) -> list[Appearance]:
        """Where a picture, a video file or a stored video appears again, earliest first."""
        from wvt_graph.jobs.similar import similar

        return similar(self._session, query, limit)

    def table(self, table: Table, **filters: Unpack[Filters]) -> "pl.DataFrame":
        """All videos, events or topics as a polars frame."""
        from wvt_graph.jobs.export import read_table

        return read_table(self._session.graph, table, self._scope(filters))

    def export(
        self, table: Table, path: str | Path | None = None, **filters: Unpack[Filters]
    ) -> int:
        """Write a table in the format of the path's extension, and return its number of rows."""
        from wvt_graph.output.tables import table_format, write_table

        if path is not None:
            table_format(Path(path))  # refuses an unknown extension before the long read
        frame = self.table(table, **filters)
        write_table(frame, None if path is None else Path(path))
        return frame.height

    def timeline(
        self,
        *,
        by: str | None = None,
        period: Period | None = None,
        topics: Sequence[str] = (),
        **filters: Unpack[Filters],
    ) -> "Timeline":
        """Counts and shares by topic and period, with what a methods section needs."""
        from wvt_graph.jobs.timeline import read_timeline

        graph, scope, timezone = self._session.graph, self._scope(filters), self.settings().timezone
        return read_timeline(graph, scope, timezone, by=by, period=period, topics=topics)

    def brief(
        self,
        *,
        since: When | None = None,
        until: When | None = None,
        again: bool = False,
        limit: int = 8,
        output: str | Path | None = None,
    ) -> "Brief":
        """What is new, rising, back and fading since the last brief that was marked."""
        from wvt_graph.jobs.brief import brief

        return brief(
            self._session, since=since, until=until, again=again, limit=limit, output=output
        )

    def mark_brief(self, brief: "Brief") -> None:
        """Note that a brief has reached its reader, so that the next starts from it."""
        from wvt_graph.store.briefs import mark

        mark(self._session.graph, brief)

    def evaluate(
        self,
        labels: str | Path,
        *,
        min_size: int = 6,
        corrected: bool = False,
        **options: Unpack[ReadArguments],
    ) -> Evaluation:
        """Score the topics, as mined or as `corrected`, against a table of `id,label`.

        Labels of fewer than `min_size` videos are not scored.
        """
        from wvt_graph.jobs.evaluate import evaluate

        return evaluate(self._session, Path(labels), min_size, options, corrected)

    def backtest(
        self, labels: str | Path | None = None, **options: Unpack[ReadArguments]
    ) -> Backtest:
        """Judge what monitoring picked in each slot by what happened next."""
        from wvt_graph.jobs.evaluate import evaluate_monitoring

        return evaluate_monitoring(self._session, None if labels is None else Path(labels), options)

    def export_graph(self, path: str | Path, *, labels: Sequence[str] = ()) -> "GraphSize":
        """Write the nodes of these labels, or all, as GraphML or GEXF."""
        from wvt_graph.jobs.export_graph import export_graph

        return export_graph(self._session.graph, Path(path), labels, self._session.progress)

    def browser_url(self) -> str:
        """Where Neo4j Browser opens on this graph."""
        from wvt_graph.jobs.browser import browser_url

        return browser_url(self._session)

    def backup(self, path: str | Path) -> "Backup":
        """Write the whole workspace to one file. The server is stopped meanwhile."""
        from wvt_graph.jobs.backup import backup

        return backup(self._session, Path(path))

    def restore(self, path: str | Path, *, replace: "Consent" = False) -> "Backup":
        """Make this workspace the one in a backup. Its own data goes only with `replace`."""
        from wvt_graph.jobs.backup import restore

        return restore(self._session, Path(path), replace)

    def doctor(self) -> "Diagnosis":
        """Check the folder and the graph, changing nothing."""
        from wvt_graph.jobs.doctor import doctor

        return doctor(self._session)

    def forget(self, *ids: str, sources: Sequence[str | Path] = ()) -> "Forgetting":
        """Remove videos, or those that only these files brought, with all derived from them."""
        from wvt_graph.jobs.forget import forget

        return forget(self._session, ids, sources)

    def reset(self) -> None:
        """Delete all that wvt wrote to the graph, and all that it derived in the folder."""
        from wvt_graph.jobs.reset import reset

        reset(self._session)
