"""Tells the story of some files, of a search or of a topic, and stores it."""

import os
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

import polars as pl

from wvt_graph.choices import Signals
from wvt_graph.errors import InputError, NotFoundError, SettingsError
from wvt_graph.jobs.export_story import check_story_path, export_story
from wvt_graph.jobs.ingest import Ingestion, ingest_footage, understand
from wvt_graph.mining.identity import derive_ids
from wvt_graph.options import MiningArguments
from wvt_graph.records.stories import Origin, Story, Structuring
from wvt_graph.scope import Scope
from wvt_graph.session import Session
from wvt_graph.settings import Settings
from wvt_graph.sources import Input, Reading, read_videos
from wvt_graph.store.graph import Runner
from wvt_graph.store.search import lucene_query, matching_ids
from wvt_graph.store.stories import read_results, read_story_shows, read_topic_videos, replace_story
from wvt_graph.store.views import resolve_topic

MOST_RESULTS = 100_000  # arrows compare each event with all earlier ones


@dataclass(frozen=True)
class _Selection:
    origin: Origin
    key: str  # a story replaces the one with the same origin and key
    name: str
    videos: list[str]

    def __post_init__(self) -> None:
        if len(self.videos) > MOST_RESULTS:
            raise InputError(
                f"A story has at most {MOST_RESULTS:,} videos, and this one would have "
                f"{len(self.videos):,}. Narrow the search, or run `wvt discover`."
            )


def structure(
    session: Session,
    inputs: Sequence[Input],
    arguments: MiningArguments,
    *,
    query: str | None = None,
    topic: str | None = None,
    signals: Signals = "both",
    output: str | Path | None = None,
) -> Structuring:
    """Ingest any inputs. The story covers the query's or the topic's videos, or else theirs."""
    _check_request(inputs, query, topic, signals)
    if output is not None:
        check_story_path(Path(output))
    settings, read_options = understand(session, arguments)
    reading = read_videos(inputs, read_options, session.progress) if inputs else None
    with session.writing("structure") as writer:
        ingestion = pending = Ingestion(session, writer, reading) if reading else None
        if pending and (query or pending.brings_media or arguments.get("fetch_thumbnails")):
            pending.load()  # the story depends on their words' index, or on their footage
            pending = None
        footage = ingest_footage(session, writer, arguments)
        if query is not None:
            selection = _of_query(writer, query)
        elif topic is not None:
            selection = _of_topic(writer, topic)
        elif reading:
            selection = _of_files(inputs, reading)
        videos, shows = _read(writer, selection, pending)
        loading = pending.loading() if pending else nullcontext()
        with loading, session.progress.step("Finding events"):
            story = _tell(selection, videos, shows, settings, signals)
        with session.progress.step("Writing the story"):
            replace_story(writer, story)
    if output is not None:
        export_story(story, Path(output), session.home)
    ingested = ingestion.summary.model_copy(update={"footage": footage}) if ingestion else None
    return Structuring(story=story, ingested=ingested)


def topic_story(session: Session, topic_id: str) -> Story:
    """A topic's story as `structure` would tell it, without writing anything."""
    graph = session.graph

    def read() -> tuple[_Selection, pl.DataFrame, pl.DataFrame]:
        selection = _of_topic(graph, topic_id)
        return selection, *_read(graph, selection)

    return _tell(*graph.consistently(read), session.settings(), "both")


def _check_request(
    inputs: Sequence[Input], query: str | None, topic: str | None, signals: Signals
) -> None:
    if query is not None and topic is not None:
        raise SettingsError("Name --query or --topic, not both.")
    if query is None and topic is None and not inputs:
        raise SettingsError("Name a file of search results, --query TEXT or --topic ID.")
    if query is not None:
        lucene_query(query)  # refuses one that has no word
    if signals not in get_args(Signals):
        raise SettingsError(f"Cannot use {signals!r} for --signals: use text, visual or both.")


def _of_files(inputs: Sequence[Input], reading: Reading) -> _Selection:
    """Files are known by their paths, and a stream or a frame by its videos."""
    videos = reading.videos["id"].sort().to_list()
    paths = sorted({Path(one).resolve() for one in inputs if isinstance(one, str | os.PathLike)})
    if not paths or "-" in (one for one in inputs if isinstance(one, str)):
        return _Selection("files", "\n".join(videos), f"{len(videos):,} results", videos)
    name = paths[0].name + (f" and {len(paths) - 1} more" if paths[1:] else "")
    return _Selection("files", ascii(list(map(str, paths))), name, videos)


def _of_query(runner: Runner, query: str) -> _Selection:
    videos = matching_ids(runner, query, Scope())
    if not videos:
        raise NotFoundError(f"No stored video has every word of {query!r} in its title and tags.")
    return _Selection("query", lucene_query(query), " ".join(query.split()), videos)


def _of_topic(runner: Runner, topic_id: str) -> _Selection:
    current = resolve_topic(runner, topic_id)
    name, videos = read_topic_videos(runner, current)
    if not videos:
        raise NotFoundError(f"Topic {current} has no video left. Run `wvt discover`.")
    return _Selection("topic", current, name, videos)


def _read(
    runner: Runner, selection: _Selection, pending: Ingestion | None = None
) -> tuple[pl.DataFrame, pl.DataFrame]:
    """The videos as they will be once `pending` is loaded, and the clusters that they show."""
    videos = read_results(runner, selection.videos)
    if pending:
        videos = pending.applied_to(videos).filter(pl.col("id").is_in(selection.videos))
    return videos, read_story_shows(runner, selection.videos)


def _tell(
    selection: _Selection,
    videos: pl.DataFrame,
    shows: pl.DataFrame,
    settings: Settings,
    signals: Signals,
) -> Story:
    # Imported here, where it can go on while Neo4j loads the videos.
    from wvt_graph.mining.structure.story import Subject, tell_story

    (story_id,) = derive_ids("s", [f"{selection.origin}:{selection.key}"])
    subject = Subject(
        story_id, selection.name, selection.origin, settings.method, signals, settings.timezone
    )
    return tell_story(videos, shows, subject)
