"""A large first load into the workspace's own server, by way of Neo4j's importer."""

import polars as pl

from wvt_graph.server.bulk import SEPARATOR, BulkStore
from wvt_graph.session import Session
from wvt_graph.store.schema import is_blank, migrate
from wvt_graph.store.videos import tag_links, video_properties, write_cost
from wvt_graph.store.writer import Writer

# Below this, the importer and a restart take longer than transactions do.
LEAST_COST = 1_200_000


def suits(session: Session, writer: Writer, videos: pl.DataFrame) -> bool:
    """Whether the load is large, and the database ours to replace."""
    separators = pl.col("tags", "sources").list.join("").str.contains(SEPARATOR, literal=True)
    return (
        session.external is None
        and videos.select(write_cost().sum()).item() >= LEAST_COST
        and _is_replaceable(writer)
        and not videos.select(pl.any_horizontal(separators).any()).item()
    )


def load(session: Session, writer: Writer, videos: pl.DataFrame) -> bool:
    """False, with nothing changed, if someone came to the database in the meantime."""
    store = BulkStore(session.server)
    try:
        with session.progress.step("Importing videos"):
            store.build(*_graph(writer, videos))
        if not _is_replaceable(writer):
            return False
        store.replace_graph(session.progress)
    finally:
        store.discard()
    with session.progress.step("Indexing videos"):
        writer.renew()
        migrate(writer.graph, 0)
    return True


def _is_replaceable(writer: Writer) -> bool:
    """Another client would lose its connection, and its bookmarks would never be reached."""
    return is_blank(writer) and not writer.graph.has_other_clients()


def _graph(
    writer: Writer, videos: pl.DataFrame
) -> tuple[dict[str, pl.DataFrame], dict[str, pl.DataFrame]]:
    names, links = tag_links(videos)
    # Schema 0 has no indexes yet: if this run is killed, the next writer builds them.
    header = pl.DataFrame(writer.rows("read/header_to_keep")).with_columns(
        schema=pl.lit(0, pl.Int64), outdated=True
    )
    nodes = {"Video": video_properties(videos), "Tag": names.to_frame("name"), "Wvt": header}
    return nodes, {"TAGGED": links.select("video", pl.col("tag") + videos.height)}
