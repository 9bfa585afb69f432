"""Mines the whole corpus, and replaces the result."""

from collections.abc import Sequence
from contextlib import nullcontext

from wvt_graph.jobs.cooccurrence import update_cooccurrences
from wvt_graph.jobs.corrections.ignoring import without_ignored
from wvt_graph.jobs.corrections.overlay import uncorrected_publication
from wvt_graph.jobs.describe import describe, within
from wvt_graph.jobs.footage import read_footage
from wvt_graph.jobs.ingest import Ingestion, ingest_footage, understand
from wvt_graph.jobs.mine import mine
from wvt_graph.mining.cooccurrence import cooccurring_tags
from wvt_graph.model import Result
from wvt_graph.options import DiscoveryArguments
from wvt_graph.records.summaries import Discovery
from wvt_graph.session import Session
from wvt_graph.settings import Settings
from wvt_graph.sources import Input, read_videos
from wvt_graph.store.corrections import read_troubled
from wvt_graph.store.draft import Draft, replace_result, result_header
from wvt_graph.store.sweep import sweep
from wvt_graph.store.topics import read_topic_ids, read_topic_members
from wvt_graph.store.videos import read_corpus
from wvt_graph.store.writer import Writer


def discover(session: Session, inputs: Sequence[Input], arguments: DiscoveryArguments) -> Discovery:
    settings, read_options = understand(session, arguments)
    reading = read_videos(inputs, read_options, session.progress) if inputs else None
    with session.writing("discover") as writer:
        ingestion = Ingestion(session, writer, reading) if reading else None
        pending = ingestion
        del reading  # its rows would hold their memory while mining needs it
        if pending and (pending.brings_media or arguments.get("fetch_thumbnails")):
            pending.load()  # mining needs their footage, so it cannot start yet
            pending = None
        footage = ingest_footage(session, writer, arguments)
        result = find_topics(session, writer, settings, pending)
        (totals,), troubled = writer.rows("read/result_totals"), read_troubled(writer)
    return Discovery(
        workspace=session.home,
        ingested=ingestion.summary if ingestion else None,
        footage=footage,
        settings=settings,
        videos=int(result.slots["videos"].sum()),
        troubled_corrections=troubled,
        **totals,
    )


def find_topics(
    session: Session, writer: Writer, settings: Settings, ingestion: Ingestion | None
) -> Result:
    """Algorithm 1 over the stored videos and those of `ingestion`, which load meanwhile."""
    progress = session.progress
    with progress.step("Reading the graph"):
        videos = read_corpus(writer)
        videos = (ingestion.applied_to(videos) if ingestion else videos).sort("published_at", "id")
        videos = within(videos, settings)
        earlier, earlier_ids = read_topic_members(writer), read_topic_ids(writer)
        mined, footage = without_ignored(writer, videos, read_footage(session.home, videos))
        sweep(writer)
        draft = Draft(writer)

    with ingestion.loading() if ingestion else nullcontext():
        grouping = mine(mined, settings, draft.analyse, footage, progress)
        with progress.step("Describing topics"):
            result = describe(videos, grouping, settings, earlier, earlier_ids)
            tag_pairs = cooccurring_tags(videos, result.event_tags["tag"])
        if ingestion and ingestion.bring_along(result, tag_pairs):
            return result
        with progress.step("Writing events"):
            draft.complete(result)
    with progress.step("Writing topics"):
        _publish(writer, draft, result)
        update_cooccurrences(writer, tag_pairs)
    return result


def _publish(writer: Writer, draft: Draft, result: Result) -> None:
    draft.attach_videos(result)
    header = result_header(result.settings, result.closed_slot)
    with uncorrected_publication(writer, **header, outdated=False) as transaction:
        replace_result(transaction, draft, result)
        transaction.run("write/corrections_mined")
    sweep(writer)
