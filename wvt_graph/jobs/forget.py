"""Removes videos, with all that derives from them."""

import os
from collections.abc import Sequence
from pathlib import Path

from wvt_graph.errors import NotFoundError, SettingsError
from wvt_graph.jobs.corrections.overlay import uncorrected_publication
from wvt_graph.jobs.discover import find_topics
from wvt_graph.jobs.footage import update_footage
from wvt_graph.records.maintenance import Forgetting
from wvt_graph.session import Session
from wvt_graph.settings import Settings
from wvt_graph.sources.inputs import FRAME, STANDARD_INPUT
from wvt_graph.store import forget as store
from wvt_graph.store.corrections import read_troubled
from wvt_graph.store.footage import read_uploads
from wvt_graph.store.schema import stored_settings
from wvt_graph.store.sweep import sweep
from wvt_graph.store.writer import Writer

_NAMED_IN_AN_ERROR = 3


def forget(session: Session, ids: Sequence[str], sources: Sequence[str | Path]) -> Forgetting:
    """Any run first hides its own videos, then finishes for all that are hidden."""
    sources = [sources] if isinstance(sources, str | Path) else sources
    if ids and sources:
        raise SettingsError("Name video ids or --source, not both. Repeat --source for each file.")
    with session.writing("forget") as writer:
        resumes = not store.read_hidden(writer).is_empty()
        paths = _stored_paths(store.read_source_paths(writer), sources, resumes) if sources else []
        chosen = store.choose_by_source(writer, paths) if paths else store.choose_by_id(writer, ids)
        if chosen.is_empty() and not paths and not resumes:
            raise _nothing_to_forget(ids)
        with session.progress.step("Hiding videos"), uncorrected_publication(writer) as transaction:
            stories = store.hide(transaction, chosen, paths)
        sweep(writer)
        videos, mined = _finish(session, writer)
        troubled = read_troubled(writer)
    return Forgetting(
        workspace=session.home,
        videos=videos,
        shared=int((chosen["others"].list.len() > 0).sum()),
        unknown=[] if resumes else sorted(set(ids).difference(chosen["id"])),
        stories=stories,
        mined=mined,
        troubled_corrections=troubled,
    )


def _finish(session: Session, writer: Writer) -> tuple[int, bool]:
    """Returns how many videos went, and whether that took mining."""
    hidden = store.read_hidden(writer)
    if hidden.is_empty():
        return 0, False
    if update_footage(writer, session.home, progress=session.progress):
        _purge_index(session.home, set(read_uploads(writer, thumbnails=False)["reel"]))
    if mined := bool(hidden["mined"].any()):
        find_topics(session, writer, Settings(**stored_settings(writer)), None)
    with session.progress.step("Deleting videos"):
        store.delete_hidden(writer, hidden)
    return hidden.height, mined


def _purge_index(home: Path, reels: set[str]) -> None:
    """Left to itself, the index keeps removed keyframes until a quarter of a shard has gone."""
    from wvt_graph.vision.index import KeyframeIndex
    from wvt_graph.vision.shelf import Shelf

    shelf, kept = Shelf(home), set[str]()
    for shard in KeyframeIndex(shelf.index).shards:
        kept |= shard.digests & reels
        if not shard.digests <= reels:
            shard.delete()
    KeyframeIndex(shelf.index).update(kept, shelf.vectors)


def _stored_paths(stored: list[str], sources: Sequence[str | Path], resumes: bool) -> list[str]:
    """The ingested files that `sources` name. A folder stands for those in it."""
    paths = set()
    for source in map(str, sources):
        found = _named_by(source, stored)
        if not found and not resumes:
            namesakes = sorted(path for path in stored if Path(path).name == Path(source).name)
            hint = f" There is {_some(namesakes)}." if namesakes else ""
            raise NotFoundError(f"No stored video came from {source}, so none was forgotten.{hint}")
        paths.update(found)
    return sorted(paths)


def _named_by(source: str, stored: list[str]) -> list[str]:
    if not source:  # as from an unset variable: it would resolve to the whole current folder
        raise SettingsError("--source needs the name of a file or a folder.")
    stream = STANDARD_INPUT if source == "-" else source
    if stream in (STANDARD_INPUT, FRAME) and stream in stored:
        return [stream]
    named = Path(os.path.expanduser(source)).resolve()  # noqa: PTH111 (as when it was ingested)
    return [path for path in stored if Path(path).is_relative_to(named)]


def _nothing_to_forget(ids: Sequence[str]) -> Exception:
    if not ids:
        return SettingsError("Name the ids of the videos to forget, or --source FILE.")
    return NotFoundError(f"No stored video has the id {_some([repr(each) for each in ids])}.")


def _some(names: Sequence[str]) -> str:
    more = len(names) - _NAMED_IN_AN_ERROR
    return ", ".join(names[:_NAMED_IN_AN_ERROR]) + (f" and {more:,} more" if more > 0 else "")
