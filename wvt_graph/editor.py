"""The part of the public API that corrects the result: `workspace.edit`."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Unpack

from wvt_graph.errors import NotFoundError
from wvt_graph.jobs.corrections import requests
from wvt_graph.jobs.corrections.overlay import apply, lift
from wvt_graph.options import ReadArguments
from wvt_graph.records.corrections import Correction
from wvt_graph.session import Session
from wvt_graph.store.corrections import add_corrections, read_corrections
from wvt_graph.store.graph import Row, Runner
from wvt_graph.store.sweep import sweep

Corrections = list[Correction]


class Editor:
    """Each call commits whole, and returns the corrections that it made or undid.

    A topic goes by its id, or by its name where no other has it.
    """

    def __init__(self, session: Session) -> None:
        self._session = session

    def rename(self, topic: str, name: str) -> Corrections:
        return self._add(lambda graph: requests.rename(graph, topic, name))

    def merge(self, *topics: str, into: str) -> Corrections:
        """`into` keeps its id and its name. The ids of `topics` lead to it."""
        return self._add(lambda graph: requests.merge(graph, topics, into))

    def hide(self, *topics: str) -> Corrections:
        """Take topics, with their alerts, out of the result."""
        return self._add(lambda graph: requests.hide(graph, topics))

    def move(self, *videos: str, to: str | None) -> Corrections:
        """Put videos in a topic, or with None in no topic."""
        wanted = dict.fromkeys(videos, to)
        return self._add(lambda graph: requests.move(graph, wanted, only_changes=False))

    def move_listed(self, path: str | Path, **options: Unpack[ReadArguments]) -> Corrections:
        """Move those videos of a table of `id,topic` that are elsewhere. Empty: in no topic."""
        from wvt_graph.jobs.ingest import understand
        from wvt_graph.sources import read_labels

        rows = read_labels(path, understand(self._session, options)[1]).iter_rows()
        wanted = {video: topic for video, topic in rows if topic != "?"}
        return self._add(lambda graph: requests.move(graph, wanted, only_changes=True))

    def ignore(self, *terms: str, channels: Sequence[str] = ()) -> Corrections:
        """Keep terms, and channels' videos, from mining. `discover` then redoes the topics."""
        listed = [channels] if isinstance(channels, str) else channels
        return self._add(lambda graph: requests.ignore(graph, terms, listed))

    def list(self) -> Corrections:
        """All corrections, oldest first."""
        graph = self._session.graph
        return graph.consistently(lambda: read_corrections(graph))

    def undo(self, *ids: str, everything: bool = False) -> Corrections:
        """Undo these corrections, or all, or else those of the last call."""
        with self._editing() as transaction:
            stored = read_corrections(transaction)
            undone = stored if everything else _chosen(stored, ids)
            transaction.run("write/corrections_delete", ids=[each.id for each in undone])
        return undone

    def _add(self, request: Callable[[Runner], Sequence[Row]]) -> Corrections:
        with self._editing() as transaction:
            ids = add_corrections(transaction, request(transaction))
        return [each for each in self.list() if each.id in ids]

    @contextmanager
    def _editing(self) -> Iterator[Runner]:
        """The block sees the result as the analyst does, and changes the corrections."""
        with self._session.writing("edit") as writer:
            with writer.publication() as transaction:
                yield transaction
                lift(transaction)
                apply(transaction, {})
            sweep(writer)


def _chosen(stored: Corrections, ids: Sequence[str]) -> Corrections:
    if not stored:
        raise NotFoundError("There is no correction to undo.")
    if not ids:
        return [each for each in stored if each.made_at == stored[-1].made_at]
    wanted = {"c" + id_.lower().removeprefix("c") for id_ in ids}
    if unknown := sorted(wanted - {each.id for each in stored}):
        raise NotFoundError(f"No correction has the id {unknown[0]!r}. `wvt edit list` lists them.")
    return [each for each in stored if each.id in wanted]
